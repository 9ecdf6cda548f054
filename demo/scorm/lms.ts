// The connection to a learning management system, by SCORM 1.2's run-time API.

/** Every argument and every answer is text. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
}

/** By the names of SCORM's data model. */
export type Values = Record<string, string>;

export const STATUS = 'cmi.core.lesson_status';

/** The standard lets an LMS do without these. */
const OPTIONAL = ['cmi.core.score.min', 'cmi.core.score.max'];
/** Pop-ups can open each other in a circle. */
const MOST_WINDOWS = 20;

function apiOf(view: Window): Api | undefined {
  try {
    const { API } = view as { API?: Api };
    return API?.LMSInitialize && API;
  } catch {
    // A window of another origin can't be read, but the LMS may be beyond it.
    return undefined;
  }
}

/** Looks in the windows around this one, and then in the window that opened them. */
function findApi(): Api | undefined {
  let view: Window | null = window;
  for (let count = 0; view && count < MOST_WINDOWS; count++) {
    const api = apiOf(view);
    if (api) return api;
    view = view.parent === view ? view.opener : view.parent;
  }
}

/** Some systems answer with a boolean. */
const isTrue = (answer: string): boolean => String(answer) === 'true';

/** As `0000:01:05.20`. */
function spellTime(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(4, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}

/** One visit of one learner. Without an LMS it reads nothing and saves nothing. */
export class Lms {
  #api = findApi();

  constructor() {
    if (this.#api && !isTrue(this.#api.LMSInitialize(''))) this.#api = undefined;
  }

  /** Only in a `normal` visit do results count. */
  get mode(): 'normal' | 'review' | 'browse' {
    const mode = this.get('cmi.core.lesson_mode');
    if (!this.#api || mode === 'browse') return 'browse';
    if (this.get('cmi.core.credit') !== 'no-credit') return 'normal';
    return mode === 'review' ? mode : 'browse';
  }

  /** Whether the LMS has no result, and no note of an attempt under way. */
  get isUnattempted(): boolean {
    return ['', 'not attempted', 'browsed'].includes(this.get(STATUS));
  }

  get(name: string): string {
    return String(this.#api?.LMSGetValue(name) ?? '');
  }

  /** Saves these values with the time so far, and returns whether the LMS says that it took them. */
  save(values: Values): boolean {
    const api = this.#api;
    if (!api) return false;
    // `suspend` asks the LMS to give the same data back at the next visit.
    const all = {
      ...values,
      'cmi.core.exit': 'suspend',
      'cmi.core.session_time': spellTime(performance.now()),
    };
    try {
      const refused = Object.entries(all).filter(([name, value]) => !isTrue(api.LMSSetValue(name, value)));
      return isTrue(api.LMSCommit('')) && refused.every(([name]) => OPTIONAL.includes(name));
    } catch {
      // The LMS's window was closed while this pop-up stayed.
      return false;
    }
  }

  finish(): void {
    this.#api?.LMSFinish('');
    this.#api = undefined;
  }
}
