import { fileURLToPath } from 'node:url';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import files from '@fastify/static';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import type { Refused } from '../api.js';
import { readCodes } from './codes.js';
import type { Config } from './config.js';
import { Contest } from './contest.js';
import { Refusal } from './refusal.js';
import { rulesOf } from './rules.js';
import { openStore } from './store.js';
import { readWin } from './win.js';
import { checkWinnable } from './winnable.js';

declare module 'fastify' {
  interface FastifyInstance {
    /** What the owner is told of the codes at the start. */
    codeNotes: string[];
  }
}

/** About 40,000 actions: hours of play. */
const LONGEST_BODY = 100_000;
const REQUEST_TIMEOUT = 60_000;

/** All that is served from the disk. The configuration, the codes and the database lie outside these. */
const FOLDERS = {
  '/': new URL('../../public', import.meta.url),
  '/page/': new URL('../page', import.meta.url),
  '/tileplay/': new URL('.', import.meta.resolve('tileplay/dist/tileplay.js')),
};

function refusalOf(error: FastifyError | Refusal): Refusal {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, message } = error;
  if (statusCode === 413)
    return new Refusal('size', `The replay is too long: at most ${LONGEST_BODY} bytes.`);
  if (statusCode < 500) return new Refusal('request', `The request can't be read: ${message}`);
  return new Refusal('server', 'The server failed.');
}

const notOpenTo = (origin: string): string =>
  `The contest is not open to ${origin}. Its owner can add that to "origins".`;

/** The site that puts the page in a frame, if it may not. */
function unlistedParent({ headers }: FastifyRequest, origins: string[]): string | undefined {
  const { referer = '', 'sec-fetch-dest': destination, 'sec-fetch-site': site } = headers;
  if (destination !== 'iframe' || site === 'same-origin' || !URL.canParse(referer)) return undefined;
  const { origin } = new URL(referer);
  // As in `frame-ancestors`, a site that is listed with http may also use https.
  return origins.includes(origin) || origins.includes(origin.replace('https:', 'http:')) ? undefined : origin;
}

function addFiles(app: FastifyInstance, { origins }: Config): void {
  const policy = `default-src 'self'; img-src * data:; frame-ancestors 'self' ${origins.join(' ')}`;
  app.addHook('onRequest', async (request, reply) => {
    // The files are public, and a copy of the page on any site needs its script to say what is wrong.
    reply.headers({ 'Access-Control-Allow-Origin': '*', 'X-Content-Type-Options': 'nosniff' });
    // The policy alone would leave that site an empty frame.
    const parent = unlistedParent(request, origins);
    if (parent) return reply.code(403).type('text/plain').send(notOpenTo(parent));
    reply.header('Content-Security-Policy', policy);
  });
  for (const [prefix, folder] of Object.entries(FOLDERS)) {
    app.register(files, { prefix, root: fileURLToPath(folder), decorateReply: false });
  }
}

async function addRoutes(app: FastifyInstance, config: Config, contest: Contest): Promise<void> {
  app.addHook('onRequest', async ({ headers: { origin }, method, socket }, reply) => {
    const own = ['127.0.0.1', 'localhost'].map((host) => `http://${host}:${socket.localPort}`);
    reply.header('Cache-Control', 'no-store');
    if (origin && ![...config.origins, ...own].includes(origin)) {
      // A page asks for the standings first, and may read why it gets none.
      if (method === 'GET') reply.header('Access-Control-Allow-Origin', '*');
      throw new Refusal('origin', notOpenTo(origin));
    }
  });
  await app.register(rateLimit, {
    max: config.requestsPerMinute,
    timeWindow: '1 minute',
    errorResponseBuilder: (_request, { after }) => new Refusal('rate', `Too many requests. Wait ${after}.`),
  });
  app.get('/contest', () => contest.standings);
  app.post('/games', () => contest.deal());
  app.post('/wins', ({ body }) => contest.enter(readWin(body)));
}

/** The contest over HTTP. It does not listen yet. */
export async function createApp(config: Config): Promise<FastifyInstance> {
  const rules = rulesOf(config);
  await checkWinnable(rules);
  const store = openStore(config.database);
  const contest = new Contest(config, rules, store);
  const list = config.codes ? readCodes(config.codes, config.codesColumn, store.wasGiven) : undefined;
  store.offerCodes(list?.codes ?? []);

  const app = Fastify({
    bodyLimit: LONGEST_BODY,
    requestTimeout: REQUEST_TIMEOUT,
    trustProxy: config.proxies,
    logger: { level: 'warn' },
  });
  app.decorate('codeNotes', list ? [`Free codes: ${store.countFreeCodes()}`, ...list.notes] : []);
  app.addHook('onClose', async () => store.close());
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode, reason, message } = refusalOf(error);
    if (reason === 'server') request.log.error(error);
    return reply.code(statusCode).send({ reason, error: message } satisfies Refused);
  });
  app.setNotFoundHandler(() => {
    throw new Refusal('path', 'There is no such page.');
  });
  await app.register(cors, { origin: config.origins, exposedHeaders: ['Retry-After'] });
  // Each has hooks of its own: a page that is refused must still load, to say why.
  await app.register(async (part) => addFiles(part, config));
  await app.register((part) => addRoutes(part, config, contest));
  return app;
}
