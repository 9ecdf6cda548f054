import type { Choices } from '../choices.js';
import type { Picture, Values } from '../design.js';
import type { Findings } from '../findings.js';
import type { Problems } from '../problems.js';

/** What every part of the builder's form is given. */
export interface Form {
  choices: Choices;
  problems: Problems;
  /** Absent while they are being worked out. */
  findings?: Findings;
  /** Why the last picture was not taken, or does not show. */
  pictureNotice: string;
  /** What came of the last press of Copy, Save or Download. */
  outcome: string;
  /** The day whose game the preview shows, where one was picked. */
  day?: string;
  change(changes: Partial<Choices>): void;
  previewDay(day: string): void;
  /** Goes to a job, as it was left. */
  openJob(job: string): void;
  /** Asks, and then begins the job anew. */
  startAnother(): void;
  /** Sets values; a blank one is unset. */
  set(values: Values): void;
  /** Reads files from disk, and hands `take` those that it could read. */
  readFiles(files: File[], take: (read: Picture[], current: readonly Picture[]) => Picture[]): void;
  /** Runs an action, and shows the message with which it ends or fails. */
  perform(action: () => Promise<string>): void;
}
