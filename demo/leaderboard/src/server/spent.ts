// Reads the columns in which a shop says that a code can't be used any more.

/** Whether a column's value marks its row as spent. */
type Mark = (value: string) => boolean;

const USED =
  /^((times?|is|date|last) )?(used|redeemed)( (count|times|at|on|by|date))?$|^(usage|use|redemption) (count|date)$|^(num|number of) uses$|^usage \/ limit$|^(is )?(expired|disabled)$|^(eingelöst|verwendet|utilisé|usado)$/;
/** Without a zero among its values, such a column may say how many uses are allowed. */
const USES = /^(uses|usage|redemptions)$/;
const IS_ACTIVE = /^(is )?(active|enabled|valid|aktiv|gültig)$/;
const STATUS = /(^| )(status|state|statut|estado)$/;
const LAST_DAY = /^(expiry|expiration|end)( date)?$|^(date )?(expires|ends)( at| on)?$|^valid (until|to)$/;

const NO = /^(0+([.,]0+)?( ?(\/|of) ?.*)?|no?|false|nein|falsch|non|faux|falso)$/;
const NOTHING = /^(|-|–|—|n\/a|null|none|never|unused|not .*|0000-00-00.*)$/;
const FREE =
  /^(active|enabled|unused|not (used|redeemed)|unredeemed|valid|new|available|scheduled|publish(ed)?|aktiv|gültig|acti(f|vo))$/;
const SPENT =
  /^(expired|used( up)?|redeemed|spent|claimed|disabled|inactive|deactivated|invalid|cancell?ed|revoked|deleted|void(ed)?|archived|abgelaufen|eingelöst|inaktiv|expiré|utilisé|caducado|expirado|usado)$/;

const DAY = 24 * 3_600_000;

const wordsOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/\.$/, '');

/** The days that a text can mean, as `04/09/2031` can mean two. */
function readingsOf(value: string): number[] {
  // A spreadsheet counts days.
  if (/^[4-6]\d{4}([.,]\d+)?$/.test(value)) return [Date.UTC(1899, 11, 30 + parseInt(value))];
  const [, one, other, year] = /^(\d\d?)[./-](\d\d?)[./-](\d{4})/.exec(value) ?? [];
  const texts = year ? [`${year}/${one}/${other}`, `${year}/${other}/${one}`] : [value];
  return /\b2\d{3}\b/.test(value) ? texts.map(Date.parse).filter(Number.isFinite) : [];
}

/** Two days after its start, a day is over in every time zone. */
function isPast(value: string): boolean {
  const days = readingsOf(value);
  return days.length > 0 && Math.max(...days) + 2 * DAY < Date.now();
}

function markOf(heading: string, values: string[]): Mark | undefined {
  const isUsed: Mark = (value) => !NO.test(value) && !NOTHING.test(value);
  if (USED.test(heading) || (USES.test(heading) && values.some((value) => NO.test(value)))) return isUsed;
  if (IS_ACTIVE.test(heading)) return (value) => NO.test(value);
  if (LAST_DAY.test(heading)) return isPast;
  if (!STATUS.test(heading)) return undefined;
  // Where the shop calls some codes active, any other word sets a code apart from those.
  return values.some((value) => FREE.test(value))
    ? (value) => !FREE.test(value) && !NOTHING.test(value)
    : (value) => SPENT.test(value);
}

/** For each row, the heading of a column that marks it as spent, if one does. */
export function spentBy(headings: string[], rows: string[][]): (string | undefined)[] {
  const table = rows.map((cells) => cells.map(wordsOf));
  const marks = headings.map((heading, index) =>
    markOf(
      wordsOf(heading.replace(/(?<=\p{Ll})(?=\p{Lu})|-/gu, ' ').replace(/\?$/, '')),
      table.map((cells) => cells[index] ?? ''),
    ),
  );
  return table.map((cells) => headings.find((_, index) => marks[index]?.(cells[index] ?? '')));
}
