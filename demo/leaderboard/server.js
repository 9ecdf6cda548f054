// A leaderboard that believes no browser: it hands out each seed, and plays each posted replay again.
// This is an example. It keeps everything in memory, and has neither accounts nor a rate limit.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import process from 'node:process';
import { isDeepStrictEqual } from 'node:util';
import { SlideGame, verify } from 'tileplay/engine';

/** Every deal is exactly 20 moves from solved, so that results can be compared. */
const OPTIONS = { size: 3, scramble: 20 };
const LONGEST_BODY = 20_000;
const LONGEST_NAME = 30;
const MOST_OPEN_SEEDS = 10_000;
const PLACES = 10;

/** Seeds that were handed out and have not been won with, oldest first. */
const openSeeds = new Set();
let leaders = [];

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function handOutGame() {
  const seed = randomUUID();
  openSeeds.add(seed);
  if (openSeeds.size > MOST_OPEN_SEEDS) openSeeds.delete(openSeeds.values().next().value);
  return { ...OPTIONS, seed };
}

/** Returns the state in which the replay ends, if that is an unaided win of the game with this seed. */
function checkWin(replay, seed) {
  if (!openSeeds.has(seed)) throw new Refusal(409, 'This game was not dealt here, or was already entered.');
  const { valid, reason, state } = verify(replay);
  if (!valid) throw new Refusal(422, `The replay does not play: ${reason}.`);
  // All the options count: the right seed with an easy board of one's own is a valid win too.
  if (!isDeepStrictEqual(state.options, new SlideGame({ ...OPTIONS, seed }).state.options)) {
    throw new Refusal(422, 'The replay is of another game than the one that was dealt.');
  }
  if (state.status !== 'won') throw new Refusal(422, 'The replay does not end in a win.');
  if (state.assisted) throw new Refusal(422, 'A win with hints does not count.');
  return state;
}

function enterWin(entry) {
  const name = typeof entry?.name === 'string' ? entry.name.trim() : '';
  if (!name || name.length > LONGEST_NAME) {
    throw new Refusal(400, `Give a name of 1 to ${LONGEST_NAME} characters.`);
  }
  // Only moves are ranked, since a replay can claim any time.
  const { moves } = checkWin(entry.replay, entry.seed);
  openSeeds.delete(entry.seed);
  leaders = [...leaders, { name, moves }].sort((a, b) => a.moves - b.moves).slice(0, PLACES);
  return leaders;
}

async function readJson(request) {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    body += chunk;
    if (body.length > LONGEST_BODY) throw new Refusal(413, 'The replay is too long.');
  }
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400, 'Send JSON with a name, a seed and a replay.');
  }
}

const json = (value) => ['application/json', JSON.stringify(value)];

async function file(type, url) {
  const body = await readFile(new URL(url, import.meta.url)).catch(() => {
    throw new Refusal(404, 'There is no such file.');
  });
  return [type, body];
}

/** Resolves to the type and the body of the response. */
async function answer(request) {
  const route = `${request.method} ${request.url.split('?')[0]}`;
  if (route === 'POST /games') return json(handOutGame());
  if (route === 'POST /wins') return json(enterWin(await readJson(request)));
  if (route === 'GET /wins') return json(leaders);
  if (route === 'GET /') return file('text/html', 'index.html');
  if (route === 'GET /page.js') return file('text/javascript', 'page.js');
  const [, script] = route.match(/^GET \/tileplay\/([\w-]+\.js)$/) ?? [];
  if (script) return file('text/javascript', import.meta.resolve(`tileplay/dist/${script}`));
  throw new Refusal(404, 'There is no such page.');
}

const server = createServer(async (request, response) => {
  const [type, body] = await answer(request).catch((error) => {
    response.statusCode = error.status ?? 500;
    if (error instanceof Refusal) return json({ error: error.message });
    console.error(error);
    return json({ error: 'The server failed.' });
  });
  response.setHeader('Content-Type', `${type}; charset=utf-8`).end(body);
});

server.listen(Number(process.env.PORT ?? 0), '127.0.0.1', () => {
  console.log(`The leaderboard is at http://127.0.0.1:${server.address().port}/ (Ctrl+C stops it)`);
});
