import { DropGame } from 'tileplay/engine';
import { inPage, print } from './harness.js';

const SETUP = { rules: 'modern', size: '10x20' };
const DAY_MS = 86_400_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

/** A game of about 1,500 actions, which is as many as 300 pieces take. */
function playedOn(date) {
  const game = new DropGame({ ...SETUP, seed: date });
  for (let step = 0; game.status === 'playing'; step++) {
    game.advance(90 + (step % 7) * 20);
    game.act(step % 125 === 124 ? 'drop' : ['left', 'cw', 'right', 'ccw'][step % 4]);
  }
  const setup = JSON.stringify({ ...SETUP, daily: true });
  return { setup, date, status: game.status, replay: game.replay, stamp: 'a', playedAt: Date.parse(date) };
}

/** 62 games and ten years of days up to some days ago, as release 1.0.0 exported them. */
function exportUpTo(ago) {
  const days = Object.fromEntries(Array.from({ length: 3650 }, (_, day) => [daysAgo(ago + day), 1]));
  const games = Array.from({ length: 62 }, (_, day) => daysAgo(ago + day));
  const entries = [
    ['records', { best: {}, streak: 1, date: daysAgo(ago), days }],
    ...games.map((date) => [`day-${date}`, playedOn(date)]),
  ];
  const sections = Object.fromEntries(entries.map(([name, data]) => [name, { version: 1, data }]));
  return JSON.stringify({ tileplay: 1, game: 'block-drop', sections });
}

function time(texts) {
  document.body.innerHTML = '<block-drop rules="modern" size="10x20" daily persist="bench"></block-drop>';
  const game = document.body.firstChild;
  const [older, same] = texts.map((text) => {
    if (!game.importSaved(text)) throw new Error('The text was refused.');
    return game.exportSaved();
  });
  /** The median of rounds in which the two take turns. */
  function ratio(work, baseline) {
    const ms = (each) => {
      const start = performance.now();
      for (let count = 0; count < 10; count++) each();
      return performance.now() - start;
    };
    return Array.from({ length: 15 }, () => ms(work) / ms(baseline)).sort((one, other) => one - other)[7];
  }
  const ofImport = (text) =>
    ratio(
      () => game.importSaved(text),
      () => JSON.parse(text),
    );
  const { records } = game;
  const ofRecords = ratio(
    () => game.records,
    () => structuredClone(records),
  );
  return { length: same.length, same: ofImport(same), older: ofImport(older), ofRecords };
}

export async function measure() {
  const texts = [exportUpTo(2), exportUpTo(1)];
  const { length, same, older, ofRecords } = await inPage('/empty', ({ page }) => page.evaluate(time, texts));
  console.log(`62 games of block drop and ten years of days, in ${length} characters`);
  print('Importing its own export, × JSON.parse', same.toFixed(1), same <= 5);
  print("Importing yesterday's export, × JSON.parse", older.toFixed(1), older <= 5);
  print('Reading records, × structuredClone', ofRecords.toFixed(2), ofRecords <= 1);
}
