// Takes the README's picture from the built script.
import { DropGame } from 'tileplay/engine';
import { Bot } from '../dist/esm/games/drop/features/autoplay/bot/bot.js';
import { launchBrowser } from '../test/support/browser.js';
import { serve } from './server.js';

const OPTIONS = { rules: 'modern', size: '10x20', seed: 'readme' };

/** A game in mid-play, with a few careless drops so that there is a stack to see. */
function playedActions() {
  const game = new DropGame(OPTIONS);
  const bot = new Bot(game);
  const actions = [];
  const act = (action) => game.act(action) && actions.push(action);
  act('hold');
  while (game.state.locked < 34) {
    if ([22, 26, 29].includes(game.state.locked)) act('drop');
    act(bot.nextAction());
  }
  return [...actions, 'left', 'cw', 'down', 'down', 'down', 'down'];
}

const attributes = Object.entries(OPTIONS).map(([name, value]) => `${name}="${value}"`);
const page = `<!doctype html>
  <script src="/dist/tileplay.js"></script>
  <body style="display: grid; grid-template-columns: 400px 440px 400px; gap: 24px; margin: 0; padding: 24px;
    font-family: Inter, sans-serif">
    <slide-puzzle src="/pictures/harbour.svg" scramble="9" seed="readme" limit="60 seconds, 40 moves"></slide-puzzle>
    <block-drop theme="dark" opponent="2" ${attributes.join(' ')} style="height: 488px"></block-drop>
    <slide-puzzle size="4" scramble="22" seed="coach" hints="teach"></slide-puzzle>`;

const server = await serve({
  folders: { '/dist/': 'dist', '/pictures/': 'demo/pictures' },
  pages: { '/': page },
});
const browser = await launchBrowser();
const tab = await browser.newPage({ viewport: { width: 1336, height: 536 }, deviceScaleFactor: 1.5 });
await tab.clock.pauseAt(0);
await tab.goto(server.origin, { waitUntil: 'networkidle' });
await tab.locator('[hints]').evaluate((game) => game.hint());
await tab.getByRole('button', { name: 'Start', exact: true }).click();
for (const action of playedActions()) {
  await tab.locator('block-drop').evaluate((game, action) => game.act(action), action);
  await tab.clock.runFor(120);
}
await tab.screenshot({ path: 'docs/screenshot.png', omitBackground: true, animations: 'disabled' });
await browser.close();
await server.close();
