// The files that the builder makes. Each function resolves to the file's name, or rejects with a message to show.
import { strToU8, unzipSync, zipSync } from 'fflate';
import { OWN_FOLDER } from '../../shared/drawings.js';
import { titleOf, type Design } from '../design.js';
import { photographs } from '../photographs.js';
import { bytesAt, joinScripts, scriptAt, scriptsFor, withPicturesInside } from './contents.js';
import { toPage } from './page.js';
import { toManifest, toScormPage } from './scorm.js';
import { toTrialPage } from './snippets.js';

const LONGEST_NAME = 60;

/** The file is named after the game. */
function download(design: Design, ending: string, content: BlobPart, type: string): string {
  const start = [...titleOf(design).toLowerCase()].slice(0, LONGEST_NAME).join('');
  const name = (start.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? design.game) + ending;
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return name;
}

/** The game as one HTML file, with its pictures and script inside. */
export async function saveOneFile(design: Design): Promise<string> {
  const [script, pictured] = await Promise.all([
    joinScripts(['tileplay.all.js']),
    withPicturesInside(design),
  ]);
  return download(design, '.html', toPage(pictured, script), 'text/html');
}

/** The folder to upload, with the design's photographs in it, and beside it a page on which to try the game. */
export async function saveZip(design: Design): Promise<string> {
  const files = unzipSync(await bytesAt('tileplay.zip'));
  for (const { source, src } of design.pictures) {
    if (source === 'disk') files[OWN_FOLDER + src] = await bytesAt(photographs.get(src)!);
  }
  files['try-it.html'] = strToU8(toTrialPage(design));
  return download(design, '-files.zip', zipSync(files), 'application/zip');
}

export async function saveScorm(design: Design): Promise<string> {
  const [pictured, game, reporter] = await Promise.all([
    withPicturesInside(design),
    joinScripts(scriptsFor(design)),
    scriptAt('scorm/main.js'),
  ]);
  const files = { 'index.html': toScormPage(pictured), 'game.js': game, 'scorm.js': reporter };
  const texts = Object.entries({ 'imsmanifest.xml': toManifest(design, Object.keys(files)), ...files });
  const zip = zipSync(Object.fromEntries(texts.map(([name, text]) => [name, strToU8(text)])));
  return download(design, '-scorm.zip', zip, 'application/zip');
}
