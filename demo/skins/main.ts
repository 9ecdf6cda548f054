import { copyFrom } from '../shared/copy.js';
import { find } from '../shared/dom.js';
import { DRAWINGS, OWN_FOLDER } from '../shared/drawings.js';

async function offerSource(skin: Element): Promise<void> {
  const source = find('pre', skin);
  const response = await fetch(find('details', skin).dataset.source!);
  source.textContent = await response.text();
  const button = find<HTMLButtonElement>('button', skin);
  button.addEventListener(
    'click',
    async () => (find('[role=status]', skin).textContent = await copyFrom(source)),
  );
  button.disabled = false;
}

const pictured = find<HTMLInputElement>('#pictured');
pictured.addEventListener('change', () =>
  document.querySelectorAll('slide-puzzle').forEach((puzzle, index) => {
    const { src, alt } = DRAWINGS[index];
    for (const [name, value] of Object.entries({ src: OWN_FOLDER + src, alt })) {
      if (pictured.checked) puzzle.setAttribute(name, value);
      else puzzle.removeAttribute(name);
    }
  }),
);

document.querySelectorAll('.skin').forEach(offerSource);
