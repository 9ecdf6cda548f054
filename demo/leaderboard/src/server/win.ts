import { z } from 'zod';
import type { Win } from '../api.js';
import { Refusal } from './refusal.js';

const LONGEST_NAME = 30;
/** Room for a name of flags or accents, but not for a tower of them on each letter. */
const MOST_NAME_UNITS = 200;

const WIN = z.object({ name: z.string().catch(''), seed: z.string().max(200), replay: z.string() });
const CHARACTERS = new Intl.Segmenter();
/** Controls, halves of a character, and the marks that turn the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

function readName(given: string): string {
  const name = given.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  const fits = name.length <= MOST_NAME_UNITS && [...CHARACTERS.segment(name)].length <= LONGEST_NAME;
  if (!fits || !VISIBLE.test(name)) {
    throw new Refusal('name', `Give a name of 1 to ${LONGEST_NAME} characters.`);
  }
  return name.normalize();
}

/** Reads what a player sent. */
export function readWin(body: unknown): Win {
  const { data } = WIN.safeParse(body);
  if (!data) throw new Refusal('request', 'Send JSON with a name, a seed and a replay.');
  return { name: readName(data.name), seed: data.seed, replay: data.replay.replace(/\s/g, '') };
}
