// The work on each job, kept for this tab while the address holds another job or another page.
import { fromAddress, startOf, toAddress, type Choices, type Draft } from './choices.js';

const STORE = 'tileplay builder drafts';
/** What an address can hold without saying anything of the game itself. */
const NOT_WORK = ['job', 'format', 'files'];

/** Each as an address, by its job. The latest comes last. */
let drafts: Record<string, string> = {};

/** Reads them each time, since Back can wake this page after a later one has written. */
function recall(): Record<string, string> {
  try {
    drafts = JSON.parse(sessionStorage.getItem(STORE)!) ?? drafts;
  } catch {
    // The drafts then last until the page is closed or reloaded.
  }
  return drafts;
}

export function keepDraft(choices: Choices): void {
  const others = Object.entries(recall()).filter(([job]) => job !== choices.job);
  drafts = Object.fromEntries([...others, [choices.job, String(toAddress(choices))]]);
  try {
    sessionStorage.setItem(STORE, JSON.stringify(drafts));
  } catch {
    // As above.
  }
}

export function draftOf(job: string): Draft {
  const draft = recall()[job];
  const { values, pictures } = draft ? fromAddress(new URLSearchParams(draft)) : startOf(job);
  return { job, values, pictures };
}

/** An address with work in it opens that work. Any other, such as a link of this site, goes on with the tab's own. */
export function choicesAt(address: URLSearchParams): Choices {
  if ([...address.keys()].some((name) => !NOT_WORK.includes(name))) return fromAddress(address);
  const latest = new URLSearchParams(Object.values(recall()).at(-1));
  const choices = fromAddress(new URLSearchParams([...latest, ...address]));
  return { ...choices, ...draftOf(choices.job) };
}
