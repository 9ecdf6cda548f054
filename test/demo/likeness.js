// Random choices for the builder, and the means to tell whether two games are alike to a visitor.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { demo } from './sources.js';
import { AWKWARD, button, choose, photograph, stateOf } from './support.js';

const TEXTS = {
  aspect: ['', '4:3', '2/3'],
  limit: ['', '2 minutes', '90 moves'],
  goal: ['', '500 points', '6 garbage'],
  'time-zone': ['Pacific/Kiritimati', 'America/Adak'],
  controls: ['-stats', '-sound -settings', '+fullscreen', 'none'],
};
const WORDS = ['', AWKWARD, 'Ça y est, 你好'];
const COLOURS = [{}, { background: '#2b1a3d', text: '#f7eefe', accent: '#ffc857' }, { accent: '#c23b22' }];

/** Values that an option can have. A new switch, choice or number needs no entry here. */
function valuesOf({ attribute, kind, choices, limits, sides }, { game, values }) {
  if (attribute === 'limit' && game === 'block-drop') return ['', '2 minutes', '900 pieces'];
  // The bot would move the picture, and labels fit one size only.
  if (attribute === 'autoplay' || (sides && values.labels)) return undefined;
  if (sides) return [`${sides[0][1]}x${sides[1][0] + 4}`, `${sides[0][0] + 1}x${sides[1][0] + 4}`];
  if (kind === 'switch') return ['on', 'off'];
  return choices?.map(({ value }) => value) ?? limits?.map(String) ?? TEXTS[attribute];
}

function choicesFor([job, start]) {
  const options = demo.optionsOf(start.game).flatMap((option) => {
    const values = valuesOf(option, start);
    return values ? [[option.attribute, fc.constantFrom(...values)]] : [];
  });
  const words = fc.constantFrom(...WORDS);
  const fields = {
    ...Object.fromEntries(options),
    start: words,
    win: words,
    lang: fc.constantFrom('de', 'ar', 'zh'),
  };
  const some = fc.subarray(Object.keys(fields), { minLength: 5, maxLength: 9 });
  return fc
    .tuple(fc.record(fields), some, fc.constantFrom(...COLOURS), fc.nat(), fc.boolean())
    .map(([drawn, names, colours, number, hasPhotograph]) => ({
      fields: {
        job,
        seed: `é "${number}"`,
        ...colours,
        ...Object.fromEntries(names.map((name) => [name, drawn[name]])),
        // The builder refuses a prize for a race on a fixed board.
        ...(job === 'promotion' && { limit: '900 moves' }),
      },
      hasPhotograph: hasPhotograph && start.chooser === 'one',
    }));
}

/** One set of choices for each job. Set BUILDER_SEED to draw others. */
export const drawChoices = () =>
  fc.sample(fc.tuple(...Object.entries(demo.JOBS).map(choicesFor)), {
    seed: Number(process.env.BUILDER_SEED ?? 1),
    numRuns: 1,
    unbiased: true,
  })[0];

/** A dark scheme shows up any output that would follow the visitor's, and not the builder's choice. */
export const VISITOR = {
  viewport: { width: 1280, height: 900 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
};

export async function openBuilder(site, { fields, hasPhotograph }) {
  const builder = await site.open(`builder.html#${new URLSearchParams(fields)}`, VISITOR);
  if (hasPhotograph) {
    await choose(builder, 'From this device');
    await builder.getByLabel('Picture file').setInputFiles(await photograph(builder, 'mine.jpg', 'orange'));
    await button(builder, 'Copy the snippet').click({ trial: true });
  }
  return builder;
}

/** The mean colours of a grid of patches, which a redrawn picture hardly changes. */
const patchesOf = (page, png) =>
  page.evaluate(async (base64) => {
    const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const bitmap = await createImageBitmap(blob, { resizeWidth: 8, resizeHeight: 8, resizeQuality: 'high' });
    const context = new OffscreenCanvas(8, 8).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return [...context.getImageData(0, 0, 8, 8).data];
  }, png.toString('base64'));

/** What a visitor gets: the game, its size, what is on it, the messages that it holds, and its look. */
async function likenessOf(game) {
  await stateOf(game);
  const facts = await game.evaluate((element) => {
    // Each page has a typeface of its own.
    element.style.fontFamily = 'monospace';
    const frame = element.shadowRoot.querySelector('[part~=frame]');
    const { backgroundColor, color } = getComputedStyle(frame);
    const messages = [...element.querySelectorAll(':scope > [slot]:not([slot=picture])')];
    const settings = element.constructor.observedAttributes.filter(
      (name) => !/^(src|pictures|artwork|backdrop|persist|share-url|data-controls)$/.test(name),
    );
    // Markup has `data-controls` where an iframe's address has `controls`.
    const valueOf = (name) => element.getAttribute(`data-${name}`) ?? element.getAttribute(name);
    return {
      state: element.state,
      settings: settings.map((name) => [name, valueOf(name)]),
      // With no language chosen a game follows its page, and WordPress calls English en-US.
      look: [frame.lang.replace(/^en-US$/, 'en'), backgroundColor, color],
      size: [element.offsetWidth, element.offsetHeight],
      messages: Object.fromEntries(messages.map((each) => [each.slot, [each.textContent.trim(), each.href]])),
    };
  });
  const picture = await game.locator('[part~=board]').screenshot();
  return { ...facts, controls: await game.ariaSnapshot(), patches: await patchesOf(game.page(), picture) };
}

function compare({ patches, ...facts }, { patches: previewed, ...expected }, name) {
  assert.deepEqual({ [name]: facts }, { [name]: expected });
  const difference =
    patches.reduce((sum, value, at) => sum + Math.abs(value - previewed[at]), 0) / patches.length;
  assert.ok(difference < 6, `${name}: the board's colours differ by ${difference} of 255`);
}

/** Pictures, languages and par arrive in their own time, so a difference counts only if it lasts. */
export async function assertAlike(game, preview, name, patience = 30_000) {
  for (const end = Date.now() + patience; ; await sleep(200)) {
    try {
      return compare(await likenessOf(game), await likenessOf(preview), name);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
