// The lines that the manual gives to a blog's owner.
import { readFileSync } from 'node:fs';

const SECTIONS = readFileSync('docs/site-owners/blogs.md', 'utf8').split(/^## /m);

const sectionOf = (heading) => SECTIONS.find((text) => text.startsWith(`${heading}\n`)) ?? '';

/** The blocks of code under a heading. */
export const linesFor = (heading) =>
  [...sectionOf(heading).matchAll(/```\w+\n(.*?)\n```/gs)].map(([, code]) => code);

/** Whether a program's steps ask for the builder's tick that delays the game. */
export const wantsLazy = (program) => sectionOf(program).includes('**Load the game only when');

/** Where the table says that a program wants the folder of the files. */
export const placeFor = (program) =>
  new RegExp(`^\\| ${program} +\\| (?:\`(\\w+)\`|The site's folder)`, 'm').exec(SECTIONS[0])[1] ?? '.';

export const [DARK_SWITCH] = linesFor('A dark switch');
export const [REWARD, REVEAL] = linesFor('Show a paragraph after a win');
