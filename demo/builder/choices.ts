// All that the visitor has chosen: how it is kept in the address, and the design that follows from it.
import { freshSeed } from '../../src/core/fresh-seed.js';
import { COLOURS, isHex, themeFor } from './colours.js';
import { USES, type Design, type Picture, type Values } from './design.js';
import { FORMATS, type Format } from './formats.js';
import { JOBS } from './jobs.js';
import { optionsOf, readAttributes, type Tag } from './options.js';
import { todayOf, withDates } from './schedule.js';

export interface Choices {
  job: string;
  format: Format;
  /** Where the files are hosted, as typed. */
  files: string;
  values: Values;
  pictures: readonly Picture[];
}

const DEFAULTS = { job: 'puzzle', format: 'html', files: '/tileplay/' } as const;

/** The choices that belong to one job. */
export type Draft = Pick<Choices, 'job' | 'values' | 'pictures'>;

/** An LMS keeps each learner's progress itself, and its pages are not for sharing. */
const SET_BY_SCORM: Values = { persist: undefined, 'share-url': 'none' };

/** A puzzle's `level` is the learner's place in a gallery. Block drop's is a speed. */
const isSetByScorm = (attribute: string, game: Tag): boolean =>
  attribute in SET_BY_SCORM || (attribute === 'level' && game === 'slide-puzzle');

/** A game that saves gets a name of its own, so that two games on one site don't overwrite each other. */
export function startOf(job: string): Draft {
  const { pictures, chooser } = JOBS[job];
  const values = { ...JOBS[job].values };
  if (values.persist) values.persist += `-${freshSeed()}`;
  if (chooser === 'days') values['first-day'] = todayOf(values);
  return { job, values, pictures };
}

/** Whether an option has a field. One that has none is not handed out, and so can't be a problem. */
export function isOffered(attribute: string, { job, format, values }: Choices): boolean {
  const { ignoredWith = '' } =
    optionsOf(JOBS[job].game).find((option) => option.attribute === attribute) ?? {};
  return !values[ignoredWith]?.trim() && !(format === 'scorm' && isSetByScorm(attribute, JOBS[job].game));
}

export const canLose = ({ job, values }: Choices): boolean =>
  JOBS[job].game === 'block-drop' || Boolean(values.limit?.trim());

export const hasStartPanel = ({ job, values }: Choices): boolean =>
  JOBS[job].game === 'block-drop' || Boolean(readAttributes('slide-puzzle', { cover: values.cover }).cover);

/** The tick stays in the address under other kinds of output, where it does nothing. */
export const isUnattended = ({ format, values }: Choices): boolean =>
  format === 'file' && values.unattended === 'on';

/** The folder's address with its last slash, also when given that of a file in it. */
export const folderOf = (files: string): string =>
  (files.trim() || DEFAULTS.files).replace(/[^/]*\.(js|html)([?#].*)?$/i, '').replace(/(?<=[^/])$/, '/');

/** "One file" offers full screen. On a screen that nobody attends it goes there by itself, and nobody can share. */
export function controlsWith(list: string, choices: Choices): string {
  if (choices.format !== 'file') return list;
  return `${isUnattended(choices) ? '-share' : '+fullscreen'} ${list}`.trim();
}

export function designOf(choices: Choices): Design {
  const isUsable = ([name, value = '']: [string, string | undefined]): boolean =>
    COLOURS.includes(name) ? isHex(value) : isOffered(name, choices);
  const values = Object.fromEntries(Object.entries(choices.values).filter(isUsable));
  // `auto` is the default, and a frame that is told so would follow the visitor's scheme.
  if (values.theme !== 'light' && values.theme !== 'dark') delete values.theme;
  if (values.background) values.theme = themeFor(values.background);
  if (!canLose(choices)) delete values['game-over'];
  if (!hasStartPanel(choices)) delete values.start;
  // Nobody would bring the screen back from another page.
  if (isUnattended(choices)) {
    delete values.link;
    delete values['link-text'];
  }
  if (choices.format === 'inline') values.lang ||= 'en';
  if (choices.format === 'file') values.controls = controlsWith(values.controls ?? '', choices);
  if (choices.format === 'scorm') Object.assign(values, SET_BY_SCORM);
  return {
    game: JOBS[choices.job].game,
    values,
    pictures: JOBS[choices.job].chooser === 'days' ? withDates(choices.pictures, values) : choices.pictures,
    folder: folderOf(choices.files),
  };
}

/** Only what differs from the job's start is written. A value that was taken away is written blank. */
export function toAddress({ job, format, files, values, pictures }: Choices): URLSearchParams {
  const flatten = (choices: Omit<Choices, 'job'>): Values => ({
    format: choices.format,
    files: choices.files,
    ...choices.values,
    pictures: JSON.stringify(choices.pictures),
  });
  const start = flatten({ ...DEFAULTS, ...JOBS[job] });
  const now = flatten({ format, files, values, pictures });
  const changed = Object.keys({ ...start, ...now }).filter(
    (name) => (now[name] ?? '') !== (start[name] ?? ''),
  );
  return new URLSearchParams([['job', job], ...changed.map((name) => [name, now[name] ?? ''])]);
}

function readPictures(json: string, game: Tag): Picture[] | undefined {
  try {
    const suits = ({ use }: Picture): boolean => (game === 'block-drop' ? USES.includes(use!) : !use);
    return (JSON.parse(json) as Picture[]).filter(suits).map(({ source, src, alt, size, use }) => ({
      source: source === 'drawing' || source === 'disk' ? source : 'web',
      src: String(src ?? ''),
      alt: String(alt ?? ''),
      ...(size && { size: String(size) }),
      ...(use && { use }),
    }));
  } catch {
    return undefined;
  }
}

/** What an address lacks, or has in a form that can't be read, is as the job starts. */
export function fromAddress(address: URLSearchParams): Choices {
  const {
    job,
    format,
    files = DEFAULTS.files,
    pictures = '',
    'data-controls': controls,
    ...values
  } = Object.fromEntries(address);
  if (controls !== undefined) values.controls = controls;
  const known = Object.hasOwn(JOBS, job) ? job : DEFAULTS.job;
  // An address with work in it is a game that may be on a site already, so the name that it saves under must stay.
  const start = pictures || Object.keys(values).length ? JOBS[known] : startOf(known);
  return {
    job: known,
    format: Object.hasOwn(FORMATS, format) ? (format as Format) : DEFAULTS.format,
    files,
    values: { ...start.values, ...values },
    pictures: readPictures(pictures, JOBS[known].game) ?? start.pictures,
  };
}
