const entity = (character) =>
  ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[character] ?? `&#${character.charCodeAt(0)};`;

/** For HTML text, and for an attribute in double quotes. */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, entity);

/** WordPress also ends a shortcode at `]`, starts another at `[`, drops backslashes and curls quotes. */
export const escapeShortcode = (text) => text.replace(/[&<>"'[\]\\]/g, entity);

/** For code inside a script tag, where these two can only stand in a string or a pattern. */
export const escapeScript = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

/** For a CSS string inside a style tag. */
export const escapeCss = (text) =>
  text.trim().replace(/["\\<\n]/g, (c) => `\\${c.charCodeAt(0).toString(16)} `);
