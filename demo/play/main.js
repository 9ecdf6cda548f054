import { setAttributes } from '../shared/attributes.js';
import { languageOptions } from '../shared/languages.js';
import { offerLinks } from '../shared/links.js';
import { logEvents } from './log.js';

const language = document.querySelector('#language');
language.append(...languageOptions());

for (const spread of document.querySelectorAll('.spread')) {
  const stage = spread.querySelector('.stage');
  const game = stage.firstElementChild;
  const form = spread.querySelector('form');
  // Each choice holds the game's attributes, written as a query string.
  const setUp = () => setAttributes(game, new URLSearchParams(form.elements.setup.value));

  setUp();
  form.addEventListener('change', setUp);
  language.addEventListener('change', () => (stage.lang = language.value));
  logEvents(game, spread.querySelector('.log ol'));
  offerLinks(game, spread.querySelector('.links'));
}
