// The builder's SCORM package: what it reports, and what it takes up again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8 } from 'fflate';
import { EASY, GALLERY, goOn, holds, play, RUNTIMES, secondsOf, upload, visit } from './lms/course.js';
import { demo } from './sources.js';
import { AWKWARD, button, dropToTheEnd, followHint, stateOf, useSite, winPuzzle } from './support.js';

const site = useSite();
const NOT_RECORDED = 'You can play, but nothing is recorded in a course.';
const COVERED = { ...GALLERY, cover: 'on' };

async function winWithHint(game) {
  await followHint(game);
  await winPuzzle(game);
}

test('a puzzle reports completion, the best score and the time', async (t) => {
  const lms = await upload(t, site, 'scorm-again', EASY);
  assert.equal(lms.rule, 'A win scores 100, or 50 after Hint, and the best game counts.');
  const first = await visit(lms);
  await holds(lms, 'incomplete');
  await winWithHint(first.game);
  await holds(lms, 'completed', '50');
  await button(first.game, 'Play again').click();
  await winPuzzle(first.game);
  await first.says('Your score in the course: 100/100');
  await first.leave();
  assert.equal(lms.attempts[0]['cmi.core.exit'], 'suspend');
  assert.ok(secondsOf(lms) > 0);

  const second = await visit(lms);
  await winWithHint(second.game);
  await second.leave();
  await holds(lms, 'completed', '100');
});

test('Solve earns nothing, even where the learner makes the last moves', async (t) => {
  const lms = await upload(t, site, 'scorm-again', { size: '3', scramble: '12', controls: '+solve' });
  assert.match(lms.rule, /0 after Hint or Solve/);
  const { game, leave } = await visit(lms);
  await button(game, 'Solve').click();
  await button(game, 'Play again').click();
  await holds(lms, 'incomplete', '0');
  await game.evaluate((element) => {
    element.addEventListener('move', () => element.pause(), { once: true });
    return element.solve().then(() => element.resume());
  });
  await winPuzzle(game);
  await leave();
  await holds(lms, 'incomplete', '0');
});

for (const runtime of RUNTIMES) {
  test(`${runtime} keeps the place in a gallery with a cover, for each learner`, async (t) => {
    const lms = await upload(t, site, runtime, COVERED);
    assert.match(lms.rule, /average/);
    const first = await visit(lms);
    await play(first.game);
    await winPuzzle(first.game);
    await goOn(first.game);
    await play(first.game);
    await winPuzzle(first.game);
    await first.leave();
    await holds(lms, 'incomplete', '66');

    // Another learner sits at the same computer.
    lms.attempts.push({});
    const other = await visit(lms);
    assert.equal((await stateOf(other.game)).picture, 0);
    await other.says('Your score in the course: 0/100');
    await other.leave();
    lms.attempts.pop();

    const { game, leave } = await visit(lms);
    const { picture, status, options } = await stateOf(game);
    assert.deepEqual([picture, status, options.size, options.scramble], [2, 'ready', '4x4', 3]);
    assert.equal(await game.evaluate(({ records }) => records.played), 0);
    await play(game);
    await winPuzzle(game);
    await game.getByText('You have seen them all.', { exact: true }).waitFor();
    await leave();
    await holds(lms, 'completed', '100');
  });

  test(`${runtime} hears of failed and passed under a pass mark`, async (t) => {
    const lms = await upload(t, site, runtime, { ...EASY, 'pass-mark': ' 80 % ' });
    const { game, says, leave } = await visit(lms);
    await says('Your score in the course: 0/100 · Pass mark: 80');
    await winWithHint(game);
    await holds(lms, 'failed', '50');
    await button(game, 'Play again').click();
    await winPuzzle(game);
    await says('Your score in the course: 100/100 · Passed');
    await button(game, 'Play again').click();
    await winWithHint(game);
    await leave();
    await holds(lms, 'passed', '100');
  });

  test(`what ${runtime} holds from the packages of f719437 opens`, async (t) => {
    const recorded = JSON.parse(readFileSync('test/demo/lms/f719437.json', 'utf8'));
    /** The score and picture on opening, and the status and score after one more game. */
    const expected = {
      opened: [0, null, 'completed', '100'],
      'won with a hint': [50, null, 'completed', runtime === 'moodle' ? '50' : '100'],
      'two of three pictures': [66, 2, 'completed', '100'],
      'two covered pictures, and one more win': [66, 2, 'completed', '100'],
      'block drop lost': [18, undefined, 'incomplete', '18'],
    };
    for (const [name, { fields, [runtime]: held }] of Object.entries(recorded)) {
      const [score, picture, ...result] = expected[name];
      const lms = await upload(t, site, runtime, fields);
      lms.attempts = [held];
      const { game, line, leave } = await visit(lms);
      assert.match(await line.textContent(), new RegExp(`: ${score}/100`), name);
      assert.equal((await stateOf(game)).picture, picture, name);
      if (fields.cover) await play(game);
      await (fields.goal ? dropToTheEnd(game) : winPuzzle(game));
      await leave();
      await holds(lms, ...result);
    }
  });
}

test('under a pass mark, a learner who leaves in the middle of a gallery has not failed', async (t) => {
  const lms = await upload(t, site, 'moodle', { ...GALLERY, 'pass-mark': '60' });
  for (const result of [
    ['incomplete', '33'],
    ['passed', '66'],
  ]) {
    const { game, leave } = await visit(lms);
    await winPuzzle(game);
    await leave();
    await holds(lms, ...result);
  }
});

test('a learner whose score reaches a mark that was added later passes on opening', async (t) => {
  const lms = await upload(t, site, 'scorm-again', { ...EASY, 'pass-mark': ' 80 % ' });
  lms.attempts = [{ 'cmi.core.lesson_status': 'completed', 'cmi.core.score.raw': '80' }];
  await visit(lms);
  await holds(lms, 'passed', '80');
});

test('block drop is won in a pop-up, and a lost game scores its part of the goal', async (t) => {
  const near = await upload(t, site, 'scorm-again', { job: 'blocks', rules: 'modern', goal: '50 points' });
  const won = await visit(near, 'pop-up');
  await dropToTheEnd(won.game);
  await won.leave();
  await holds(near, 'completed', '100');

  const far = await upload(t, site, 'scorm-again', {
    job: 'blocks',
    rules: 'modern',
    goal: '1000 points',
    seed: 'a',
  });
  const { score } = await dropToTheEnd((await visit(far)).game);
  await holds(far, 'incomplete', String(Math.floor(score / 10)));
});

test('it finds the LMS through further frames, and without one it plays and says so', async (t) => {
  const lms = await upload(t, site, 'scorm-again', EASY);
  for (const query of ['address=/frames.html', 'address=/frames.html&pop-up']) {
    lms.attempts = [{}];
    const { leave } = await visit(lms, query);
    await holds(lms, 'incomplete');
    await leave();
  }
  const address = `${lms.origin}/course/index.html`;
  const foreign = await site.publish(`<iframe width="600" height="700" src="${address}"></iframe>`);
  for (const view of [await site.open(address), foreign.frameLocator('iframe')]) {
    await winPuzzle(view.locator('slide-puzzle'));
    await view.getByText(NOT_RECORDED).waitFor();
  }
});

test('the manifest lists the package’s files, under any name of the game', async (t) => {
  const { files, page } = await upload(t, site, 'moodle', { title: `\u0001${AWKWARD}${'x'.repeat(200)}` });
  const { 'imsmanifest.xml': manifest, ...others } = files;
  const read = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'text/xml');
    const resource = xml.querySelector('resource');
    return {
      title: xml.querySelector('item > title').textContent,
      isLinked:
        xml.querySelector('item').getAttribute('identifierref') === resource.getAttribute('identifier'),
      type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
      start: resource.getAttribute('href'),
      files: [...resource.children].map((file) => file.getAttribute('href')),
    };
  }, strFromU8(manifest));
  const title = AWKWARD.padEnd(200, 'x');
  assert.deepEqual(read, {
    title,
    isLinked: true,
    type: 'sco',
    start: 'index.html',
    files: Object.keys(others),
  });
});

test('damaged data from the LMS count as not played, and neither a score nor a pass is taken back', () => {
  const held = {
    'cmi.core.lesson_location': '7',
    'cmi.suspend_data': '100:1,999:1,{',
    'cmi.core.score.raw': '80',
    'cmi.core.lesson_status': 'passed',
  };
  const progress = new demo.Progress({ get: (name) => held[name] }, 2);
  assert.equal(progress.level, 1);
  const values = progress.add(1, 50, true);
  assert.deepEqual(
    ['cmi.suspend_data', 'cmi.core.score.raw', 'cmi.core.lesson_status'].map((name) => values[name]),
    ['100:1,50:1', '80', 'passed'],
  );
});

test('a lost game scores its part of each kind of goal, and never 100', () => {
  const state = { status: 'over', lines: 1, score: 2, elapsed: 3000, dug: 4 };
  const goals = ['10 lines', '10 points', '10 seconds', '10 garbage', '1 points', undefined];
  assert.deepEqual(
    goals.map((goal) => demo.pointsFor({ ...state, options: { goal } }, 0)),
    [10, 20, 30, 40, 99, 0],
  );
});
