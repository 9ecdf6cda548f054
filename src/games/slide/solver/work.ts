/** A long computation. Every millisecond or so it yields the fraction of it that seems done. */
export type Work<T> = Generator<number, T, void>;

/** Runs `work` as the stretch of a larger task that lies between two fractions. */
export function* stretch<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * Math.min(step.value, 1);
  }
}

/** Lets many tasks wait for one piece of work. Whichever runs carries it on, and any may give up. */
export function share<T>(work: Work<T>): () => Work<T> {
  let step: IteratorResult<number, T> = { value: 0 };
  return function* () {
    while (!step.done) {
      yield step.value;
      if (!step.done) step = work.next();
    }
    return step.value;
  };
}
