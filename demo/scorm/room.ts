// An LMS may give the package a frame that is higher than the screen: Moodle's is at least 680 px.

/** This window and those around it, as far as they are of this origin. */
function windowsFrom(view: Window): Window[] {
  return view.frameElement ? [view, ...windowsFrom(view.parent)] : [view];
}

/** The height of a bar that stays at the top of a window while its page scrolls. */
function barHeightOf(view: Window): number {
  const bottoms = view.document
    .elementsFromPoint(view.innerWidth / 2, 0)
    .filter((element) => ['fixed', 'sticky'].includes(view.getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect().bottom);
  // Anything higher is a backdrop, or holds the whole page.
  return Math.max(0, ...bottoms.filter((bottom) => bottom < view.innerHeight / 3));
}

/** Keeps `--room` on the page: the most of its height that the learner can see at once. `--bar` is what covers the rest. */
export function watchRoom(): void {
  const views = windowsFrom(window);
  const measure = (): void => {
    const { style } = document.documentElement;
    style.setProperty(
      '--room',
      `${Math.min(...views.map((view) => view.innerHeight - barHeightOf(view)))}px`,
    );
    style.setProperty('--bar', `${Math.max(...views.map(barHeightOf))}px`);
  };
  // The LMS's window outlives this one.
  const leaving = new AbortController();
  addEventListener('pagehide', () => leaving.abort());
  for (const view of views) view.addEventListener('resize', measure, { signal: leaving.signal });
  measure();
}
