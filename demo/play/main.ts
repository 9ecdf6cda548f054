import { keepInAddress } from '../shared/address.js';
import { copyFrom } from '../shared/copy.js';
import { find, type GameElement } from '../shared/dom.js';
import { LANGUAGES } from '../shared/languages.js';
import { offerLinks } from '../shared/links.js';
import { offerMore } from '../shared/more.js';
import { followSetups } from '../shared/setups.js';
import { logEvents } from './log.js';

find('.snippet button').addEventListener('click', async () => {
  find('#copied').textContent = await copyFrom(find('.snippet pre'));
});
offerMore(find('#modes'));

const language = find<HTMLSelectElement>('#language');
for (const [lang, name] of Object.entries(LANGUAGES))
  language.add(Object.assign(new Option(name, lang), { lang }));
keepInAddress('lang', language, () => {
  for (const stage of document.querySelectorAll<HTMLElement>('.stage')) stage.lang = language.value;
});

for (const spread of document.querySelectorAll('.spread')) {
  const game = find<GameElement>('.stage > *', spread);
  followSetups(find('form', spread), game);
  // The first setup deals again, which is no news to a visitor.
  void game.updateComplete.then(() => logEvents(game, find('.log ol', spread)));
  offerLinks(game, find('.links', spread));
}
