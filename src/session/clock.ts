/** A wake-up later than this was a stall, such as a suspended machine, and in most games the lost time is not played. */
const LONGEST_DELAY = 500;
/** A wake-up later than this may have keys queued behind it. */
const LATE = 30;

/** Hands out real time in whole milliseconds, and wakes its owner for the next deadline and no sooner. */
export class Clock {
  readonly #wake: () => void;
  #isRunning = false;
  #wasJustRead = false;
  #handedOutUpTo = 0;
  #deadline = 0;
  #timer?: number;
  #timerDue = Infinity;

  constructor(wake: () => void) {
    this.#wake = wake;
  }

  /** The milliseconds from the last reading to `time`. It gives 0 until the running script ends, so one task sees one time. */
  read(time = performance.now(), playsStalls = false): number {
    const isStill = this.#wasJustRead && !(playsStalls && time - this.#handedOutUpTo > LONGEST_DELAY);
    if (!this.#isRunning || isStill) return 0;
    this.#holdStill();
    const stall = !playsStalls && time - this.#deadline > LONGEST_DELAY ? time - this.#deadline : 0;
    const ms = Math.max(0, Math.floor(time - stall - this.#handedOutUpTo));
    this.#handedOutUpTo += stall + ms;
    return ms;
  }

  /** Runs, and wakes the owner `wait` milliseconds after the last reading at the latest, or with `Infinity` never. */
  run(wait: number): void {
    if (!this.#isRunning) {
      this.#isRunning = true;
      this.#handedOutUpTo = performance.now();
      this.#holdStill();
    }
    this.#deadline = this.#handedOutUpTo + wait;
    // A timer that is due sooner can stay, which saves setting one for every key.
    if (this.#deadline < this.#timerDue) this.#setTimer(this.#deadline, true);
    else if (wait === Infinity) this.#clearTimer();
  }

  stop(): void {
    this.#clearTimer();
    this.#isRunning = false;
  }

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timerDue = Infinity;
  }

  #holdStill(): void {
    this.#wasJustRead = true;
    queueMicrotask(() => (this.#wasJustRead = false));
  }

  #setTimer(due: number, mayWaitForKeys: boolean): void {
    clearTimeout(this.#timer);
    this.#timerDue = due;
    this.#timer = setTimeout(
      () => {
        // Keys pressed during a late frame go first, so that they count at their own times.
        if (mayWaitForKeys && performance.now() - due > LATE) return this.#setTimer(due, false);
        this.#timerDue = Infinity;
        this.#wake();
      },
      Math.ceil(due - performance.now()),
    );
  }
}
