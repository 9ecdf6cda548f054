// What would keep an output from working as it is previewed.
import { limitOf } from '../../src/core/limit.js';
import { withDefaults } from '../../src/core/option-table.js';
import { dropLimitProblem, type DropRules } from '../../src/games/drop/engine/out-of-reach.js';
import { KINDS } from '../../src/games/drop/engine/pieces.js';
import { DROP_OPTIONS } from '../../src/games/drop/options.js';
import { dateAt } from '../../src/session/daily.js';
import { DRAWINGS, DROP_DRAWINGS } from '../shared/drawings.js';
import type { HostOptions } from '../../src/core/controls.js';
import { designOf, folderOf, type Choices } from './choices.js';
import { isList, type Picture } from './design.js';
import { FORMATS } from './formats.js';
import { JOBS } from './jobs.js';
import { readAttributes } from './options.js';
import { passMarkOf } from './outputs/scorm.js';
import { prizeProblems, rewardProblems } from './rewards.js';
import { firstDayOf } from './schedule.js';

/** A sentence for each field that is wrong, by its name. All pictures share the name `pictures`. */
export type Problems = Map<string, string>;

/** Only a few players in the world keep up more. */
const MOST_PIECES_A_SECOND = 5;

const isFullAddress = (text: string): boolean => /^https?:\/\/[^/\s]/i.test(text);
export const isAddress = (text: string): boolean => isFullAddress(text) || /^\/(?![/\\])/.test(text);
/** A folder may also be relative; `example.com/games` and `C:\games` are no folders. */
const isFolder = (text: string): boolean => isFullAddress(text) || /^(\.*\/|[\w-]+\/|$)/.test(text);

const asSentence = (problem: string): string => `${problem[0].toUpperCase()}${problem.slice(1)}.`;

/** A path would be looked for beside the frame's files or on the visitor's disk, and not on the site. */
function addressProblem(address: string, { format }: Choices): string | undefined {
  const isUsable = FORMATS[format].isOwnPage ? isFullAddress(address) : isAddress(address);
  return isUsable ? undefined : 'Give the full address, from https:// on.';
}

function pictureProblem(
  { source, src, alt, use }: Picture,
  choices: Choices,
  isAtHand: boolean,
): string | undefined {
  const { format, pictures, values } = choices;
  if (source === 'disk' && !src) return 'Choose a picture file.';
  if (source === 'disk' && !isAtHand) return 'This browser doesn’t have that picture. Choose its file again.';
  if (source === 'drawing' && !(use ? DROP_DRAWINGS[use] : DRAWINGS).some((drawing) => drawing.src === src))
    return 'Choose another picture.';
  if (isList(pictures) && alt.includes('|') && (format === 'iframe' || format === 'shortcode')) {
    return 'In an iframe or a shortcode, a caption can’t hold the sign |.';
  }
  if (src.includes('{date}')) {
    if (use) return 'Only a puzzle fills in {date}.';
    if (FORMATS[format].isSelfContained)
      return `“${FORMATS[format].label}” can’t hold a picture for every {date}. Choose the pictures themselves.`;
    if (!values.daily && !values.date) return 'Only a daily game fills in {date}.';
  }
  return source === 'web' ? addressProblem(src, choices) : undefined;
}

export const usesFolder = ({ format, pictures }: Choices): boolean =>
  format === 'shortcode' ? pictures.some(({ source }) => source !== 'web') : !FORMATS[format].isSelfContained;

function folderProblem(choices: Choices): string | undefined {
  // A host that allows only an iframe can't hold the files, so they are on another site.
  if (choices.format === 'iframe' && !isFullAddress(folderOf(choices.files)))
    return 'Give the full address, such as https://example.com/tileplay/.';
  // WordPress takes no relative address for a picture.
  const isUsable = choices.format === 'shortcode' ? isAddress : isFolder;
  return usesFolder(choices) && !isUsable(folderOf(choices.files))
    ? 'Give a web address, such as https://example.com/tileplay/ or /tileplay/.'
    : undefined;
}

/** The rules put no bound on the pieces that fit into a time, but hands do. */
function dropPaceProblem(rules: DropRules): string | undefined {
  const { seconds } = limitOf(rules.limit);
  return seconds && dropLimitProblem({ ...rules, limit: `${seconds * MOST_PIECES_A_SECOND} pieces` })
    ? `No visitor is fast enough to reach ${rules.goal} within this time. Raise the limit, or lower the goal.`
    : undefined;
}

/** What block drop's options can't do together, or in this output. */
function dropProblems(read: HostOptions, { format, pictures }: Choices): Record<string, string | undefined> {
  const { opponent } = read;
  const rules = withDefaults(DROP_OPTIONS, read) as DropRules;
  const count = pictures.filter(({ use }) => use === 'artwork').length;
  const matches: Record<string, string | undefined> = {
    remote: 'A remote player needs a script of your own. Choose another opponent.',
    friend: format === 'scorm' ? 'A course scores one learner. Choose the bot, or no match.' : undefined,
  };
  return {
    // A match can be won without its goal.
    limit: opponent ? undefined : (dropLimitProblem(rules) ?? dropPaceProblem(rules)),
    opponent: matches[String(opponent)],
    pictures:
      count > KINDS.length ? `The blocks take at most ${KINDS.length} pictures. Remove some.` : undefined,
  };
}

/** `photographs` has the paths of the pictures from disk that this page holds. */
export function problemsOf(choices: Choices, photographs: { has(path: string): boolean }): Problems {
  const design = designOf(choices);
  const { game, values, pictures } = design;
  const problems: Problems = new Map();
  const note = (name: string, problem?: string): void => void (problem && problems.set(name, problem));

  const read = readAttributes(game, values, (attribute, problem) => note(attribute, asSentence(problem)));
  const { date, timeZone, goal, opponent } = read as Record<string, string | undefined>;
  if (date && date > dateAt(Date.now(), timeZone)) note('date', 'That day has not come yet.');
  if (game === 'block-drop') {
    for (const [name, problem] of Object.entries(dropProblems(read, choices))) note(name, problem);
  }
  if (choices.format === 'scorm') {
    if (game === 'block-drop' && !goal && !opponent && !problems.has('goal'))
      note('goal', 'A course needs a game that can be won. Give a goal, such as 10 lines.');
    passMarkOf(choices, (problem) => note('pass-mark', asSentence(problem)));
  }
  // Elsewhere a win message may be mere praise, as in a quiz with one board for the whole class.
  const givenAway = choices.job === 'promotion' ? prizeProblems(design, read) : {};
  for (const [name, problem] of Object.entries({ ...rewardProblems(design, read), ...givenAway })) {
    if (!problems.has(name)) note(name, problem);
  }
  if (JOBS[choices.job].chooser === 'days')
    firstDayOf(values, (problem) => note('first-day', asSentence(problem)));
  if (JOBS[choices.job].chooser === 'levels' && !pictures.length) note('pictures', 'Add a picture.');
  for (const picture of pictures)
    note('pictures', pictureProblem(picture, choices, photographs.has(picture.src)));
  const [link, text] = [values.link?.trim(), values['link-text']?.trim()];
  if (link || text) note('link', addressProblem(link ?? '', choices));
  if (link && !text) note('link-text', 'Give the link a text.');
  note('files', folderProblem(choices));
  return problems;
}
