/**
 * Runs in a page whose clock stands. Puts every animation of the games where that clock says, so that each frame is
 * seen however slow the machine is.
 */
export async function followClock() {
  for (const game of document.querySelectorAll('slide-puzzle, block-drop')) {
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) {
      const time = performance.now() - (animation.began ??= performance.now());
      animation.pause();
      animation.currentTime = time;
      if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
    }
  }
}

/** Lets time pass for the page and its animations alike. */
export async function runFilm(page, ms) {
  await page.evaluate(followClock);
  await page.clock.runFor(ms);
  await page.evaluate(followClock);
}
