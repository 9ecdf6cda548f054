// The script of a SCORM package. It follows the game's events, and reports to the LMS.
import { clamp } from '../../src/core/range.js';
import { find, type GameElement } from '../shared/dom.js';
import { watchConnection } from './connection.js';
import { Lms, STATUS } from './lms.js';
import { Outbox } from './outbox.js';
import { pointsFor } from './points.js';
import { Progress } from './progress.js';
import { watchRoom } from './room.js';
import { WORDS } from './words.js';

const SAVE_EVERY = { leastMs: 10_000, mostMs: 60_000, partOfVisit: 0.1 };

const game = find<GameElement>('slide-puzzle, block-drop');
const { dataset } = document.currentScript!;
const passMark = Number(dataset.passMark) || undefined;
const words = WORDS[game.lang as keyof typeof WORDS] ?? WORDS.en;
// The pictures of a daily game are not levels.
const levelCount = (!game.state.date && game.querySelectorAll('[slot=picture]').length) || 1;

const lms = new Lms();
const { mode } = lms;
const progress = new Progress(lms, levelCount, passMark);

function show(...sentences: unknown[]): void {
  const line = find('main > [role=status]');
  const text = sentences.filter(Boolean).join(' · ');
  // A screen reader would read it again at every save.
  if (line.textContent !== text) line.textContent = text;
}

const spellScore = (): string => words.score.replace('#', `${progress.score}/100`);

function spellPass(): string | undefined {
  if (progress.status === 'passed') return words.passed;
  return passMark ? words.passMark.replace('#', String(passMark)) : undefined;
}

/** A browser drops the requests that many systems make as a page closes, so the time is also saved on the way. */
function keepSaving(outbox: Outbox): void {
  const { leastMs, mostMs, partOfVisit } = SAVE_EVERY;
  const wait = outbox.isBehind ? leastMs : clamp(performance.now() * partOfVisit, leastMs, mostMs);
  setTimeout(() => {
    if (!document.hidden || outbox.isBehind) void outbox.sendIfConnected();
    keepSaving(outbox);
  }, wait);
}

function record(): void {
  const showStanding = (): void => show(spellScore(), outbox.isBehind ? words.notSent : spellPass());
  const outbox = new Outbox(lms, watchConnection(), showStanding);
  const noteResult = (event: Event): void => {
    const { state } = (event as CustomEvent<Pick<GameElement, 'state'>>).detail;
    const level = 'picture' in state && levelCount > 1 ? state.picture! : 0;
    const points = pointsFor(state, Number(dataset.pointsWithHelp));
    outbox.send(progress.add(level, points, state.status === 'won'));
    showStanding();
  };
  outbox.send({ [STATUS]: progress.status });
  showStanding();
  keepSaving(outbox);
  game.addEventListener('win', noteResult);
  game.addEventListener('game-over', noteResult);
  addEventListener('online', () => outbox.sendIfConnected());
  // A phone may close a hidden page without any further event.
  document.addEventListener('visibilitychange', () => document.hidden && !outbox.isBehind && outbox.send());
  addEventListener('pagehide', () => outbox.finish());
}

function recordNothing(): void {
  if (mode === 'review') show(spellScore(), words.needsAttempt);
  else show(words.notRecorded);
  // At the end of any visit, Moodle turns "not attempted" into "completed".
  lms.save(lms.isUnattempted ? { [STATUS]: 'browsed' } : {});
  addEventListener('pagehide', () => lms.finish());
}

watchRoom();
game.addEventListener('status-change', () => {
  if (game.state.status === 'playing') find('main').scrollIntoView({ block: 'nearest' });
});
if (levelCount > 1) game.level = progress.level + 1;
if (mode === 'normal') record();
else recordNothing();
// A page that Back brings out of memory has ended its visit, and may now be before another learner.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
