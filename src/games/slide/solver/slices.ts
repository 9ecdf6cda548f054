import type { Work } from './work.js';

const SLICE_MS = 4;
const SLICES_PER_REST = 3;

/** A rest this long means a hidden page, where timers are slowed and there is nothing to draw. */
const THROTTLED_MS = 200;

/**
 * Waits for the event loop's next turn. Browsers delay nested timers by 4 ms, but not messages. Each wait has
 * its own channel, because Node drains a busy port before it runs anything else.
 */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      port2.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Firefox skips most frames unless it is idle now and then. Resolves to how long the rest really took. */
async function rest(): Promise<number> {
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, 1));
  return performance.now() - start;
}

/** Does the work a few milliseconds at a time. The clock decides when to pause, and never what is found. */
export async function runInSlices<T>(
  work: Work<T>,
  signal?: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<T> {
  let progress = 0;
  let throttled = false;
  for (let slice = 1; ; slice++) {
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    progress = step.done ? 1 : Math.max(progress, step.value);
    onProgress?.(progress);
    if (step.done) return step.value;
    if (throttled || slice % SLICES_PER_REST) await nextTurn();
    else throttled = (await rest()) > THROTTLED_MS;
  }
}
