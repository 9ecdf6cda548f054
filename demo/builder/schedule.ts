// The days of a daily game's pictures, which count from a first day.
import { readDate } from '../../src/core/day-readers.js';
import { readValue } from '../../src/core/readers.js';
import { DAY_MS } from '../../src/games/slide/session/schedule.js';
import { today } from '../../src/session/calendar.js';
import { dailySeed, DATE_MARK } from '../../src/session/daily.js';
import type { Design, Picture, Values } from './design.js';
import { readAttributes } from './options.js';

const dayAfter = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

export const isDaily = (values: Values): boolean => Boolean(readAttributes('slide-puzzle', values).daily);

export const todayOf = (values: Values): string =>
  today({ daily: true, ...readAttributes('slide-puzzle', values) });

/** `report` hears why it can't be read. */
export const firstDayOf = (
  values: Values,
  report: (problem: string) => void = () => {},
): string | undefined =>
  isDaily(values)
    ? readValue('first-day', values['first-day'], readDate, (message) =>
        report(message.replace(/^.*": /s, '')),
      )
    : undefined;

/** An address with `{date}` gets no day: it is for all that have no picture. */
export function withDates(pictures: readonly Picture[], values: Values): readonly Picture[] {
  const first = firstDayOf(values);
  if (!first) return pictures;
  let count = 0;
  return pictures.map((picture) =>
    picture.src.search(DATE_MARK) < 0 ? { ...picture, date: dayAfter(first, count++) } : picture,
  );
}

/** When a picture is removed after its day, today's and the later ones keep theirs. */
export function withoutPastDay(values: Values, date: string | undefined): Values {
  const isPast = date && date < todayOf(values);
  return isPast ? { ...values, 'first-day': dayAfter(firstDayOf(values)!, 1) } : values;
}

/** A day's board and picture. The element deals no day that is still to come, so that one is dealt by its seed. */
export function designOn(design: Design, date: string): Design {
  const { values } = design;
  if (date <= todayOf(values)) return { ...design, values: { ...values, date } };
  const seed = dailySeed(readAttributes('slide-puzzle', values).seed as string | undefined, date);
  return {
    ...withOnly(
      design,
      design.pictures.find((picture) => picture.date === date),
    ),
    values: { ...values, daily: '', date: '', seed },
  };
}

/** A picture's caption as its own day shows it. */
export const captionOf = ({ alt, date }: Picture): string => (date ? alt.replace(DATE_MARK, date) : alt);

/** The design with one picture, for every day. */
export const withOnly = (design: Design, picture: Picture | undefined): Design => ({
  ...design,
  pictures: picture ? [{ ...picture, alt: captionOf(picture), date: undefined }] : [],
});
