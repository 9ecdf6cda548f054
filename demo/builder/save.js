import { inlinePicture } from './picture.js';
import { toPage } from './snippets.js';

const NO_SCRIPT = 'The game’s files didn’t load. Check your connection and try again.';
const NO_PICTURE = 'That picture can’t be copied from its site. Download it, and choose “From this device”.';

async function get(address, problem) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(problem);
  return response;
}

const wholeScript = async () => (await get('tileplay/tileplay.all.js', NO_SCRIPT)).text();

const pictureAt = async (src) =>
  !src || src.startsWith('data:') ? src : inlinePicture(await (await get(src, NO_PICTURE)).blob());

/** Downloads the game as one HTML file, and resolves to its name. Rejects with a message to show. */
export async function saveFile(choices) {
  const [src, script] = await Promise.all([pictureAt(choices.src), wholeScript()]);
  const page = new Blob([toPage({ ...choices, src }, script)], { type: 'text/html' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(page);
  link.download = `${choices.game}.html`;
  link.click();
  return link.download;
}
