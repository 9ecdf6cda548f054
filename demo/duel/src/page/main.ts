import type { io as connectTo } from 'socket.io-client';
import { BOARD_INTERVAL, KINDS, type Hello, type View } from '../protocol.js';
import { connect } from './connection.js';
import { GAMES, type ShownGame } from './games.js';
import { Player } from './player.js';
import { LOST, newsOf, NO_KEYS, TITLES, whyOf } from './wording.js';

/** From the script that Socket.IO's server gives. */
declare const io: typeof connectTo;

const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');

/** Text that is set again would be read out again. */
function write(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showScreen(shown: 'choice' | 'invitation' | 'table' | 'refusal' | 'none'): void {
  for (const screen of document.querySelectorAll<HTMLElement>('main > section')) {
    screen.hidden = screen.id !== shown;
  }
}

/** On a phone the usual way back is the link, which opens a new tab. So the browser keeps the seat's secret. */
function playerSecret(): string {
  try {
    return (localStorage['tileplay-duel'] ??= randomId());
  } catch {
    return randomId();
  }
}

let game: ShownGame | undefined;
let countdown: ReturnType<typeof setTimeout>;
/** Whether the game on show was started here. After a reload it is not the one that was played. */
let hasStarted = false;

const isPlaying = (): boolean => hasStarted && Boolean(byId('verdict').hidden);

function countDown(player: Player, element: ShownGame['elements'][0]): void {
  const left = -player.sinceStart;
  write('countdown', left > 0 ? String(Math.ceil(left / 1000)) : '');
  element.inert = left > 0;
  if (left > 0) {
    countdown = setTimeout(() => countDown(player, element), left % 1000 || 1000);
    return;
  }
  hasStarted = true;
  element.start();
  element.focus();
}

function deal({ kind }: View, round: NonNullable<View['round']>, player: Player): ShownGame {
  game ??= GAMES[kind](player);
  const [element] = game.elements;
  clearTimeout(countdown);
  hasStarted = false;
  game.deal(round.seed);
  if (!element.isConnected) byId('game').append(...game.elements);
  byId('verdict').hidden = true;
  showScreen('table');
  if (round.verdict || round.isFinished) game.stop();
  else countDown(player, element);
  return game;
}

function showVerdict(view: View): void {
  const verdict = view.round?.verdict;
  const isNew = byId('verdict').hidden;
  byId('verdict').hidden = !verdict;
  if (!verdict || !game || !isNew) return;
  clearTimeout(countdown);
  write('countdown', '');
  game.elements[0].inert = false;
  game.stop();
  game.end?.(verdict.hasWon);
  write('outcome', verdict.hasWon ? 'You win!' : 'Your friend wins');
  write('why', whyOf(view, verdict.hasWon, verdict.cause));
  // Not the button: the player is still pressing keys.
  byId('verdict').focus();
}

function show(view: View, player: Player): void {
  if (location.hash !== `#${view.code}`) history.replaceState(null, '', `#${view.code}`);
  showScreen(view.round ? 'table' : 'invitation');
  // Without the query, which may hold something of the reader's own.
  byId<HTMLInputElement>('link').value = `${location.origin}${location.pathname}#${view.code}`;
  write('title', TITLES[view.kind]);
  write('tally', view.round ? `You ${view.tally.own} : ${view.tally.rival} Friend` : '');
  write('news', newsOf(view, player.isReady) || (isPlaying() && !document.hasFocus() ? NO_KEYS : ''));
  byId('rematch').ariaPressed = String(player.isReady);
  showVerdict(view);
}

function enter(room: Hello['room']): void {
  let latest: View | undefined;
  const hello = { room, player: playerSecret(), visit: randomId() };
  showScreen('none');
  write('news', 'Connecting…');

  const server = connect(io, new URL(location.href), hello, {
    view(view) {
      latest = view;
      player.hear(view);
      offerFirstRound();
      show(view, player);
    },
    board: (board) => game?.showRival(board),
    lost() {
      latest = undefined;
      write('news', LOST);
    },
    refused({ message }) {
      latest = undefined;
      hasStarted = false;
      clearTimeout(countdown);
      byId('game').replaceChildren();
      showScreen('refusal');
      write('news', '');
      write('reason', message);
    },
  });

  const player: Player = new Player(server, (view, round) => deal(view, round, player));
  const showAgain = () => latest && show(latest, player);

  /** The first round needs no button, but waits for a player who is still in another app, sending the link. */
  function offerFirstRound(): void {
    if (!game && player.isReady === document.hidden) player.isReady = !document.hidden;
  }
  document.addEventListener('visibilitychange', offerFirstRound);
  byId('rematch').addEventListener('click', () => {
    player.isReady = !player.isReady;
    showAgain();
  });
  for (const type of ['focus', 'blur']) addEventListener(type, showAgain);
  setInterval(() => hasStarted && player.showBoard(), BOARD_INTERVAL);
}

byId('copy').addEventListener('click', async () => {
  const link = byId<HTMLInputElement>('link');
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    write('copied', 'The link is copied.');
  } catch {
    // A page that comes over plain HTTP has no clipboard.
    write('copied', 'The link is selected. Copy it from there.');
  }
});
// A click beside the game would take the keys from it.
addEventListener('mousedown', (event) => {
  if (!isPlaying() || (event.target as Element).closest('a, block-drop, slide-puzzle')) return;
  event.preventDefault();
  game?.elements[0].focus();
});
for (const kind of KINDS) byId(kind).addEventListener('click', () => enter({ kind }));
addEventListener('hashchange', () => location.reload());

// A link that was pasted from a sentence may have brought its full stop along.
const [code] = /\w+/.exec(location.hash.toLowerCase()) ?? [];
if (code) enter({ code: code.slice(0, 100) });
else showScreen('choice');
