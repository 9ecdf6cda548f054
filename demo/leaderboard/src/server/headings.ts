// Tells a heading from a code, as far as the text allows.

const NAMES = 'coupons?|vouchers?|gutscheine?|cup[oó]n(es)?|cupom|优惠码|クーポン(コード)?|промокод';
const KINDS =
  'discount|promo(tion(al)?)?|gift([ _-]?card)?|reward|prize|offer|unique|redemption|redeem|rabatt|aktions';
const USUAL_HEADING = new RegExp(`^(${NAMES}|((${NAMES}|${KINDS})[ _-]?)?c(ode|[oó]digo)s?)$`, 'iu');
const HEADING_WORD = /[ck][oó]d|[ck]o?up[oó][nm]|voucher|gutschein|promo|discount|rabatt|name/iu;
/** Headings that can look just like the codes below them. */
const FIELD_NAME = /^(sku|id|ean|upc|pin|key|ref|serial|token|number|value|item|(column|field|spalte)\d*)$/i;
/** Nobody chooses these for a code. */
const NEVER_A_CODE = /^(name|value|sku)$/i;
const CODE_HEADING = /c(ode|[oó]digo)s?$/iu;
const OTHER_CODE_HEADING = /^(country|currency|language|post|zip|area|tax|product|item|store|shop|campaign)/i;
const LOWER_CASE = /\p{Ll}/u;
const DIGIT = /\p{N}/u;
/** A heading seldom has the same of these as the codes below it. */
const TRAITS = [HEADING_WORD, LOWER_CASE, /^\p{Lu}\p{Ll}+$/u, /\p{Lo}/u];

export const CODE = /^(?!```)[^\s\p{C},;"\uFFFD]{1,100}$/u;

export const hasDigit = (text: string): boolean => DIGIT.test(text);

/** Whether shops use this heading for their codes, as `Coupon` or `discount_code`. */
export const isUsualHeading = (text: string): boolean => USUAL_HEADING.test(text);

/** Whether the first line of a single column is surely a heading. No code has a space. */
export const isHeading = (text: string): boolean => isUsualHeading(text) || /^\p{L}+ codes?$/iu.test(text);

/** Whether a value among the codes is a heading. In capitals, as `GIFTCODE`, it may well be a code. */
export const isStrayHeading = (text: string): boolean =>
  NEVER_A_CODE.test(text) || (isUsualHeading(text) && text !== text.toUpperCase());

/** The headings that may stand above the codes. Beside `Access code`, `Coupon` may be only the offer's name. */
export function likelyHeadings(cells: string[]): string[] {
  if (cells.length === 1) return cells.filter(isHeading);
  const usual = cells.filter(isUsualHeading);
  if (!usual.length || usual.some((cell) => CODE_HEADING.test(cell))) return usual;
  return [...usual, ...cells.filter((cell) => CODE_HEADING.test(cell) && !OTHER_CODE_HEADING.test(cell))];
}

/** Whether the first value of a column is so like the others that it must be a code. */
export function isLikeCodes(first: string, others: string[]): boolean {
  if (!CODE.test(first) || FIELD_NAME.test(first)) return false;
  if (!others.length) return hasDigit(first) || !HEADING_WORD.test(first);
  if (hasDigit(first)) return !LOWER_CASE.test(first) || others.some((other) => LOWER_CASE.test(other));
  const hasSameTraits = (other: string): boolean =>
    TRAITS.every((trait) => trait.test(other) === trait.test(first));
  if (others.some((other) => hasSameTraits(other) && other.length === first.length)) return true;
  // Codes that a person chose differ in length. Those that a shop made do not.
  const areMade = others.length > 2 && new Set(others.map(({ length }) => length)).size === 1;
  return !areMade && others.every((other) => hasSameTraits(other) && !hasDigit(other));
}

/** Whether the first value of a column reads as its heading. A word such as `WELCOME` may well be a code. */
export function isWordAbove(first: string, others: string[]): boolean {
  if (!others.length) return false;
  const isInProse = (text: string): boolean => /[\p{Ll}\p{Lo}]/u.test(text);
  return FIELD_NAME.test(first) || NEVER_A_CODE.test(first) || (isInProse(first) && !others.some(isInProse));
}
