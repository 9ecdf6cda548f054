// Turns the form's fields into the choices that snippets.js takes. It needs no DOM.
import { drawing } from '../shared/drawings.js';
import { themeFor } from './colours.js';
import { COLOURS, folderOf } from './snippets.js';

/** A full address or a path; `example.com/games` and `C:\games` are neither. */
const isAddress = (text) => /^(https?:\/\/[^/\s]|\.*\/|[\w-]+(\/|$))/i.test(text.trim());

/** The goal's number, from `1500`, `1,500` or `１５００`; otherwise 0. */
function amountOf(fields) {
  const text = fields[fields.goal].normalize('NFKC').trim();
  return /^\d{1,9}([, ]\d{3}){0,2}$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
}

function pictureOf({ picture, address, alt, files, diskPicture }) {
  if (picture === 'address') return { src: isAddress(address) ? address : '', alt };
  return picture === 'disk' ? { src: diskPicture, alt } : drawing(picture, folderOf(files));
}

function puzzleOf(fields) {
  const { columns, rows, scramble, controls } = fields;
  return {
    size: columns === rows ? columns : `${columns}x${rows}`,
    scramble,
    controls,
    ...pictureOf(fields),
  };
}

function dropOf(fields) {
  const { rules, level, goal } = fields;
  const size = `${fields.wellColumns}x${fields.wellRows}`;
  return {
    rules,
    size: size === '14x18' ? '' : size,
    level: level === '1' ? '' : level,
    goal: goal !== 'none' && amountOf(fields) ? `${amountOf(fields)} ${goal}` : '',
  };
}

function coloursOf(fields) {
  if (fields.palette === 'auto') return {};
  const colours = COLOURS.map((name) => [name, fields[name]]);
  return { ...Object.fromEntries(colours), theme: themeFor(fields.background) };
}

export function choicesOf(fields) {
  const { game, files, daily, win, lang } = fields;
  const options = game === 'slide-puzzle' ? puzzleOf(fields) : dropOf(fields);
  return { game, files, daily, win, lang, ...options, ...coloursOf(fields) };
}

/** What stands in the way of a working result, in words; otherwise `''`. */
export function problemOf(fields) {
  const { format, files, address, diskPicture } = fields;
  const [picture, goal] = fields.game === 'slide-puzzle' ? [fields.picture, 'none'] : ['none', fields.goal];
  if (goal !== 'none' && !amountOf(fields)) return `Give the goal as a whole number of ${goal}, from 1 up.`;
  if (picture === 'address' && !isAddress(address)) return 'Give the picture’s address, from https:// on.';
  if (picture === 'disk' && format !== 'file') {
    return 'A snippet can’t carry a picture from this device. Choose “One file”, or upload the picture to your site and choose “From the web”.';
  }
  if (picture === 'disk' && !diskPicture) return 'Choose a picture file first.';
  if (format !== 'file' && files.trim() && !isAddress(files)) {
    return 'Give the files’ place as a web address, such as https://example.com/tileplay/ or /tileplay/.';
  }
  return '';
}
