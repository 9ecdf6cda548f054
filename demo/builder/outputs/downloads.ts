// The files that the builder makes. Each function resolves to the file's name, or rejects with a message to show.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { OWN_FOLDER } from '../../shared/drawings.js';
import { addressOf, type Design, type Picture } from '../design.js';
import { inlinePicture, photographs } from '../photographs.js';
import { toPage, toTrialPage } from './snippets.js';

const NO_FILES = 'The game’s files didn’t load. Check your connection and try again.';
const NO_PICTURE = 'That picture can’t be copied from its site. Download it, and choose “From this device”.';

async function get(address: string, problem: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    return await response.blob();
  } catch (cause) {
    throw new Error(problem, { cause });
  }
}

const bytesAt = async (address: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await (await get(address, NO_FILES)).arrayBuffer());

function download(name: string, content: BlobPart, type: string): string {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return name;
}

async function inlined(picture: Picture): Promise<Picture> {
  const problem = picture.source === 'web' ? NO_PICTURE : NO_FILES;
  const src =
    photographs.get(picture.src) ?? (await inlinePicture(await get(addressOf(picture, OWN_FOLDER), problem)));
  return { ...picture, source: 'web', src };
}

/** The game as one HTML file, with its pictures and script inside. */
export async function saveOneFile(design: Design): Promise<string> {
  const [script, pictures] = await Promise.all([
    get(`${OWN_FOLDER}tileplay.all.js`, NO_FILES),
    Promise.all(design.pictures.map(inlined)),
  ]);
  return download(`${design.game}.html`, toPage({ ...design, pictures }, await script.text()), 'text/html');
}

/** The folder to upload, with the design's photographs in it, and beside it a page on which to try the game. */
export async function saveZip(design: Design): Promise<string> {
  const files = unzipSync(await bytesAt('tileplay.zip'));
  for (const { source, src } of design.pictures) {
    if (source === 'disk') files[OWN_FOLDER + src] = await bytesAt(photographs.get(src)!);
  }
  files['try-it.html'] = strToU8(toTrialPage(design));
  return download('tileplay.zip', zipSync(files), 'application/zip');
}
