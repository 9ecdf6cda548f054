import { inlinePicture } from './picture.js';
import { toPage } from './snippets.js';

const NO_SCRIPT = 'The game’s files didn’t load. Check your connection and try again.';
const NO_PICTURE = 'That picture can’t be copied from its site. Download it, and choose “From this device”.';

async function get(address, problem) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(problem);
  return response;
}

/** The lazy parts come first: the game's script uses a part that is already on the page. */
async function scriptsOf(game) {
  const parts = await (await get('builder/parts.json', NO_SCRIPT)).json();
  return Promise.all(
    [...parts, `${game}.js`].map(async (file) => (await get(`tileplay/${file}`, NO_SCRIPT)).text()),
  );
}

const pictureAt = async (src) =>
  !src || src.startsWith('data:') ? src : inlinePicture(await (await get(src, NO_PICTURE)).blob());

/** Downloads the game as one HTML file, and resolves to its name. Rejects with a message to show. */
export async function saveFile(choices) {
  const [src, scripts] = await Promise.all([pictureAt(choices.src), scriptsOf(choices.game)]);
  const page = new Blob([toPage({ ...choices, src }, scripts)], { type: 'text/html' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(page);
  link.download = `${choices.game}.html`;
  link.click();
  return link.download;
}
