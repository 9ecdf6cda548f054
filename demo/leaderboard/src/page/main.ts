import type { DropState, SlideState } from 'tileplay/engine';
import type { Deal } from '../api.js';
import { showStandings } from './boards.js';
import { find } from './dom.js';
import { keep, keptWins, type KeptWin } from './kept-wins.js';
import { fetchDeal, fetchStandings } from './requests.js';
import { WinCard } from './win-card.js';
import { summaryOf, taskOf } from './wording.js';

type GameElement = HTMLElement & { state: SlideState | DropState; replay: string };

/** The next game is the server's to deal. The owner's `controls` can bring these back. */
const DEFAULT_CONTROLS = '-new -share';
/** Help would void the win, so it stays hidden whatever the owner's `controls` say. */
const NO_HELP = { 'slide-puzzle': '-hint -solve', 'block-drop': '' };

/** A game that has lasted this long is not thrown away unasked. */
const LONG_GAME_MS = 20_000;

const newGameButton = find('#new-game');

function say(message: string): void {
  find('#notice').textContent = message;
}

function addCard(win: KeptWin): HTMLElement {
  const { element } = new WinCard(win);
  find('#wins').prepend(element);
  return element;
}

function offerEntry({ state, replay }: GameElement, graceEnd: number): void {
  const deadline = graceEnd + state.elapsed;
  const win = { name: '', seed: state.seed, replay, time: Date.now(), deadline, summary: summaryOf(state) };
  keep(win);
  // The card takes the focus and not its field, where a last game key would be typed.
  addCard(win).focus();
}

/** Block drop's settings let the player turn gravity off. */
const isAsDealt = ({ state }: GameElement, { options }: Deal): boolean =>
  Object.entries(options).every(([name, value]) => Reflect.get(state.options, name) === value);

/** Whether the game hides its deal until a time limit runs, so that a second look would win time. */
const isTimedFromSight = ({ game, options }: Deal): boolean =>
  Boolean(options.limit?.includes('second') && (game === 'block-drop' || options.cover));

function followGame(game: GameElement, deal: Deal, dealtAt: number): void {
  const freshUntil = dealtAt + deal.grace / 3;
  const isEndless = deal.game === 'block-drop' && !deal.options.goal;
  let isSpent = false;
  let isPractice = false;

  // The seed is fixed, so the element itself can only bring the same deal back.
  game.addEventListener('status-change', (event) => {
    const isBack = game.state.status === 'ready' && (event as CustomEvent).detail.previous !== 'ready';
    if (!isBack || !isTimedFromSight(deal)) return;
    isPractice = true;
    void newGame('Each try gets a fresh game.');
  });
  // If this attempt can't count, the player had better hear it now than after winning.
  game.addEventListener('start', () => {
    if (isSpent || isPractice) void newGame('A game counts once. Here is a fresh one.');
    else if (Date.now() > freshUntil) void newGame('That game had waited too long. Here is a fresh one.');
    else say(isAsDealt(game, deal) ? '' : 'With these settings the game does not count in the contest.');
  });
  for (const ending of ['win', 'game-over']) {
    game.addEventListener(ending, () => {
      if (ending === 'game-over' && !isEndless) return say('No win this time. Try a new game.');
      if (isPractice) return say('That was practice, since you had seen this game. Try a new game.');
      isSpent = true;
      offerEntry(game, dealtAt + deal.grace);
    });
  }
}

/** Of two words about one control, the later counts. */
function limitControls(game: GameElement, { game: tag }: Deal): void {
  const show = (changes: string): void =>
    game.setAttribute('data-controls', `${DEFAULT_CONTROLS} ${changes} ${NO_HELP[tag]}`);
  show(game.getAttribute('data-controls') ?? game.getAttribute('controls') ?? '');
  // A game drops a whole list that has a misspelt name, and would show all its usual controls.
  game.addEventListener('game-error', (event) => {
    if ((event as CustomEvent).detail.message.startsWith('controls=')) show('');
  });
}

function createGame(deal: Deal): GameElement {
  const game = document.createElement(deal.game) as GameElement;
  const attributes = { result: 'none', ...deal.attributes, ...deal.options };
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, String(value));
  if (deal.start) {
    game.append(Object.assign(document.createElement('span'), { slot: 'start', textContent: deal.start }));
  }
  limitControls(game, deal);
  return game;
}

/** Resolves to the new game, if the server dealt one. */
async function showDeal(greeting = ''): Promise<GameElement | undefined> {
  if (newGameButton.ariaDisabled === 'true') return;
  newGameButton.ariaDisabled = 'true';
  try {
    showStandings(await fetchStandings());
    // From before the request, so that no deadline is later here than on the server.
    const dealtAt = Date.now();
    const deal = await fetchDeal();
    const game = createGame(deal);
    followGame(game, deal, dealtAt);
    find('#game').replaceChildren(game);
    find('#task').textContent = taskOf(deal);
    say(greeting);
    return game;
  } catch (error) {
    say(`No game was dealt. ${(error as Error).message} Press New game to try again.`);
  } finally {
    newGameButton.ariaDisabled = 'false';
  }
}

async function newGame(greeting?: string): Promise<void> {
  (await showDeal(greeting))?.focus();
}

newGameButton.addEventListener('click', () => {
  const state = (find('#game').firstElementChild as GameElement | null)?.state;
  const isLong = state && ['playing', 'paused'].includes(state.status) && state.elapsed >= LONG_GAME_MS;
  if (!isLong || confirm('Give up this game?')) void newGame();
});
for (const win of keptWins()) addCard(win);
void showDeal();
