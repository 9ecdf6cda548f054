// A SCORM package in a visit that is not plain: a preview, a review, a bad connection, a closed tab, a small screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/eventually.js';
import { EASY, GALLERY, goOn, holds, RUNTIMES, secondsOf, upload, visit } from './lms/course.js';
import { BAR_HEIGHT } from './lms/server.js';
import { button, followHint, useSite, winPuzzle } from './support.js';

const site = useSite();
const FULL_SCORE = 'Your score in the course: 100/100';
const NOT_SENT = ' · Not sent yet. Keep this page open.';
const SIDEWAYS = { viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true };

/** Resolves once all of a thing is on the screen, below the LMS's bar. */
const isInView = (thing, name) =>
  eventually(async () => {
    const { x, y, width, height } = await thing.boundingBox();
    const screen = thing.page().viewportSize();
    const margins = [x, y - BAR_HEIGHT, screen.width - x - width, screen.height - y - height];
    assert.ok(Math.min(...margins) > -1, `${name} has the margins ${margins}`);
  });

for (const runtime of RUNTIMES) {
  test(`${runtime}: a preview gives no grade, and leaves the attempt open`, async (t) => {
    const lms = await upload(t, site, runtime, EASY);
    const preview = await visit(lms, 'mode=browse');
    await winPuzzle(preview.game);
    await preview.says('You can play, but nothing is recorded in a course.');
    await preview.leave();
    await holds(lms, 'browsed');

    await (await visit(lms)).leave();
    await (await visit(lms, 'mode=browse')).leave();
    await holds(lms, 'incomplete');
    await winPuzzle((await visit(lms)).game);
    await holds(lms, 'completed', '100');
  });

  test(`${runtime}: a review says before play that another score needs a new attempt`, async (t) => {
    const lms = await upload(t, site, runtime, EASY, SIDEWAYS);
    const first = await visit(lms);
    await followHint(first.game);
    await winPuzzle(first.game);
    await first.leave();

    const review = await visit(lms, runtime === 'moodle' ? '' : 'mode=review');
    assert.match(await review.line.textContent(), /50\/100 · This attempt is finished.*new attempt/);
    await isInView(review.line, 'the line');
    await winPuzzle(review.game);
    await review.leave();
    await holds(lms, 'completed', '50');

    await winPuzzle((await visit(lms, 'new')).game);
    await holds(lms, 'completed', '100');
  });

  test(`${runtime}: a win while offline is sent when the connection is back`, async (t) => {
    const lms = await upload(t, site, runtime, EASY);
    const { game, says } = await visit(lms);
    await holds(lms, 'incomplete');
    await lms.page.context().setOffline(true);
    await winPuzzle(game);
    await says(FULL_SCORE + NOT_SENT);
    await holds(lms, 'incomplete');
    await lms.page.context().setOffline(false);
    await says(FULL_SCORE);
    await holds(lms, 'completed', '100');
  });

  for (const trouble of ['refusing', 'unreachable']) {
    test(`${runtime}: results that a server missed while ${trouble} are sent again`, async (t) => {
      const lms = await upload(t, site, runtime, GALLERY);
      await lms.page.clock.install();
      const { game, says, leave } = await visit(lms);
      await winPuzzle(game);
      await holds(lms, 'incomplete', '33');
      await goOn(game);
      lms.trouble = trouble;
      await winPuzzle(game);
      await says(`Your score in the course: 66/100${NOT_SENT}`);
      lms.trouble = undefined;
      await lms.page.clock.fastForward(10_000);
      await says('Your score in the course: 66/100');
      await holds(lms, 'incomplete', '66');
      assert.equal(lms.attempts[0]['cmi.core.lesson_location'], '2');

      // The last result goes as the learner leaves.
      await goOn(game);
      lms.trouble = trouble;
      await winPuzzle(game);
      await says(FULL_SCORE + NOT_SENT);
      lms.trouble = undefined;
      await leave();
      await holds(lms, 'completed', '100');
      assert.equal(lms.attempts[0]['cmi.suspend_data'], '100:1,100:1,100:1');
    });
  }

  test(`${runtime}: a tab that is closed after 70 seconds leaves about that time`, async (t) => {
    const lms = await upload(t, site, runtime, EASY);
    lms.takesBeacons = runtime === 'moodle';
    await lms.page.clock.install();
    await visit(lms);
    await holds(lms, 'incomplete');
    for (let seconds = 10; seconds <= 70; seconds += 10) {
      await Promise.all([lms.page.waitForResponse('**/save'), lms.page.clock.fastForward(10_000)]);
    }
    await lms.page.close({ runBeforeUnload: true });
    await eventually(() => assert.ok(secondsOf(lms) >= 70 && secondsOf(lms) < 100, `${secondsOf(lms)} s`));
  });
}

test('the line speaks the game’s language', async (t) => {
  const lms = await upload(t, site, 'moodle', { ...EASY, lang: 'de' });
  const { game, says } = await visit(lms);
  lms.trouble = 'refusing';
  await winPuzzle(game);
  await says('Punkte im Kurs: 100/100 · Noch nicht gesendet. Bitte diese Seite offen lassen.');
});

test('block drop fits a phone, whichever way it is held, in a frame that is higher than the screen', async (t) => {
  const lms = await upload(
    t,
    site,
    'moodle',
    { job: 'blocks', rules: 'modern', goal: '1000 points', seed: 'a' },
    SIDEWAYS,
  );
  const { game, line } = await visit(lms);
  for (const [name, viewport] of [
    ['Start', SIDEWAYS.viewport],
    ['Resume', { width: 340, height: 600 }],
  ]) {
    await lms.page.setViewportSize(viewport);
    await button(game, name).first().tap();
    await isInView(game, 'the game');
    await isInView(line, 'the line');
    assert.ok((await game.boundingBox()).height > viewport.height - BAR_HEIGHT - 50);
    await game.evaluate((element) => element.pause());
  }
});
