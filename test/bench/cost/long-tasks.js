/** Runs in the page, and lists the lengths of its tasks over 50 ms in `longTasks`. */
export function watchTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
}
