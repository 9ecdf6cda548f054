// The page and the manifest of a SCORM 1.2 package. demo/scorm has the script that reports to the LMS.
import { shownControls } from '../../../src/core/controls.js';
import { readInteger, readValue } from '../../../src/core/readers.js';
import { hostOptionsOf, idOf, titleOf, type Design } from '../design.js';
import { GAMES } from '../options.js';
import { escapeAttribute } from './escape.js';
import { toElement } from './markup.js';
import { gamePage } from './page.js';

/** The most characters that the schema allows in a title. */
const LONGEST_TITLE = 200;
const POINTS_WITH_HINTS = 50;

/** The game tells only that a player had help. Where that may have been Solve, it earns nothing. */
function helpOf(design: Design): { name?: string; points: number } {
  const { hint, solve } = shownControls(GAMES[design.game].frame.controls, hostOptionsOf(design));
  if (solve) return { name: hint ? 'Hint or Solve' : 'Solve', points: 0 };
  return hint ? { name: 'Hint', points: POINTS_WITH_HINTS } : { points: 0 };
}

/** The score that passes, if the design has one. `report` hears why one can't be read. */
export const passMarkOf = (
  { values }: Pick<Design, 'values'>,
  report: (problem: string) => void = () => {},
): number | undefined =>
  readValue('pass-mark', values['pass-mark'], readInteger(1, 100, '%'), (message) =>
    report(message.replace(/^.*": /s, '')),
  );

/** How the score comes about, in a sentence. */
export function scoreRuleOf(design: Design): string {
  const { goal, daily, date } = hostOptionsOf(design);
  if (design.game === 'block-drop') {
    return `A win scores 100, a lost game ${goal ? 'the percentage of the goal that it reached' : '0'}, and the best game counts.`;
  }
  const { name, points } = helpOf(design);
  const help = name ? `, or ${points} after ${name}` : '';
  return design.pictures.length > 1 && !daily && !date
    ? `Each solved picture scores 100${help}, and the score is the average of each picture’s best.`
    : `A win scores 100${help}, and the best game counts.`;
}

/** The line comes first, since the foot of an LMS's frame may be out of view. demo/scorm/room.ts sets the variables. */
const STYLE = `
  main { grid-template: auto minmax(0, 1fr) / 100%; height: var(--room, 100svh); scroll-margin-top: var(--bar); }
  p { margin: 0; padding: 0.25rem; min-height: 1.25em; font-size: 0.875rem; line-height: 1.25; text-align: center; }`;

export function toScormPage(design: Design): string {
  // A link must not take the game out of the LMS's frame.
  const content = `<base target="_blank">
<p role="status" dir="auto" lang="${escapeAttribute(design.values.lang || 'en')}"></p>
${toElement(design)}
<script src="game.js"></script>
<script src="scorm.js" data-points-with-help="${helpOf(design).points}" data-pass-mark="${passMarkOf(design) ?? ''}"></script>`;
  return gamePage(design, content, STYLE);
}

/**
 * The first of `files` is the page that the LMS opens. The pass mark is not given as `masteryscore`: Moodle would
 * then fail a learner who leaves in the middle of a gallery, and close their attempt.
 */
export function toManifest(design: Design, files: string[]): string {
  const title = escapeAttribute([...titleOf(design)].slice(0, LONGEST_TITLE).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${idOf(design)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${title}</title>
      <item identifier="item" identifierref="game">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="${files[0]}">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
