// All that the visitor has chosen: how it is kept in the address, and the design that follows from it.
import { COLOURS, isHex, themeFor } from './colours.js';
import { type Design, type Picture, type Values } from './design.js';
import { JOBS } from './jobs.js';

export const FORMATS = { html: 'HTML', iframe: 'iframe', shortcode: 'WordPress', file: 'One file' };

export type Format = keyof typeof FORMATS;

export interface Choices {
  job: string;
  format: Format;
  /** Where the files are hosted, as typed. */
  files: string;
  values: Values;
  pictures: readonly Picture[];
}

const DEFAULTS = { job: 'puzzle', format: 'html', files: '/tileplay/' } as const;

export const startOf = (job: string): Pick<Choices, 'job' | 'values' | 'pictures'> => {
  const { values, pictures } = JOBS[job];
  return { job, values, pictures };
};

/** A frame or a file is a page of its own, which can't take a language or colours from the site around it. */
export const isOwnPage = (format: Format): boolean => format === 'iframe' || format === 'file';

export const canLose = ({ job, values }: Choices): boolean =>
  JOBS[job].game === 'block-drop' || Boolean(values.limit?.trim());

/** The folder's address with its last slash, also when given that of a file in it. */
export const folderOf = (files: string): string =>
  (files.trim() || DEFAULTS.files).replace(/[^/]*\.(js|html)([?#].*)?$/i, '').replace(/(?<=[^/])$/, '/');

export function designOf(choices: Choices): Design {
  const isUsable = ([name, value = '']: [string, string | undefined]): boolean =>
    !COLOURS.includes(name) || isHex(value);
  const values = Object.fromEntries(Object.entries(choices.values).filter(isUsable));
  // It is the default, and a frame that is told so would follow the visitor's scheme.
  if (values.theme === 'auto') delete values.theme;
  if (values.background) values.theme = themeFor(values.background);
  if (!canLose(choices)) delete values['game-over'];
  return {
    game: JOBS[choices.job].game,
    values,
    pictures: choices.pictures,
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
  const start = flatten({ ...DEFAULTS, ...startOf(job) });
  const now = flatten({ format, files, values, pictures });
  const changed = Object.keys({ ...start, ...now }).filter(
    (name) => (now[name] ?? '') !== (start[name] ?? ''),
  );
  return new URLSearchParams([['job', job], ...changed.map((name) => [name, now[name] ?? ''])]);
}

function readPictures(json: string): Picture[] | undefined {
  try {
    return (JSON.parse(json) as Picture[]).map(({ source, src, alt, size }) => ({
      source: source === 'drawing' || source === 'disk' ? source : 'web',
      src: String(src ?? ''),
      alt: String(alt ?? ''),
      ...(size && { size: String(size) }),
    }));
  } catch {
    return undefined;
  }
}

/** What an address lacks, or has in a form that can't be read, is as the job starts. */
export function fromAddress(address: URLSearchParams): Choices {
  const { job, format, files = DEFAULTS.files, pictures = '', ...values } = Object.fromEntries(address);
  const start = startOf(Object.hasOwn(JOBS, job) ? job : DEFAULTS.job);
  return {
    job: start.job,
    format: Object.hasOwn(FORMATS, format) ? (format as Format) : DEFAULTS.format,
    files,
    values: { ...start.values, ...values },
    pictures: (JOBS[start.job].game === 'slide-puzzle' && readPictures(pictures)) || start.pictures,
  };
}
