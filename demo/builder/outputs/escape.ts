const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const entity = (character: string): string => NAMED[character] ?? `&#${character.codePointAt(0)};`;

/**
 * For an attribute in double quotes. What comes out is ASCII, so it reads the same in a page of any encoding, and has
 * no `{{`, `{%` or `{#` for a site's template language to act on.
 */
export const escapeAttribute = (text: string): string => text.replace(/[&<>"]|[^ -~]|\{(?=[{%#])/gu, entity);

/** Between tags, some Markdown renderers would also act on their own signs, and WordPress would respell a code such as `A--2x4`. */
export const escapeText = (text: string): string =>
  escapeAttribute(text).replace(/[*_`~|$[\]\\]|-(?=-)|(?<=\d)x(?=\d)/g, entity);

/** WordPress also ends a shortcode at `]`, starts another at `[`, drops backslashes and curls quotes. */
export const escapeShortcode = (text: string): string => text.replace(/[&<>"'“”„‘’«»″′[\]\\]/g, entity);

/** Between a shortcode's tags WordPress would also make dashes, an ellipsis and other signs of plain ones. */
export const escapeEnclosed = (text: string): string =>
  escapeShortcode(text).replace(/--+|\B-\B|\.{3}|`|\(tm\)|(?<=\d)x(?=\d)/g, (signs) =>
    [...signs].map(entity).join(''),
  );

/** For code inside a script tag, where these two can only stand in a string or a pattern. */
export const escapeScript = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\x3C');
