/** The pictures that come with the files, and what each shows. */
const DRAWINGS = new Map([
  ['harbour', 'A harbour at sunset'],
  ['balloons', 'Balloons over fields'],
  ['pond', 'Koi in a pond'],
]);

/** A puzzle's `{ src, alt }` for the drawing of that name, if there is one. */
export const drawing = (name, folder = 'tileplay/') =>
  DRAWINGS.has(name) ? { src: `${folder}pictures/${name}.svg`, alt: DRAWINGS.get(name) } : undefined;

export const nameOfDrawing = (src) => [...DRAWINGS.keys()].find((name) => drawing(name).src === src);
