import { find } from '../shared/dom.js';
import { followSetups } from '../shared/setups.js';
import { driveBlocks, drivePuzzle } from './own-interface.js';

const DAY_MS = 86_400_000;
const ARCHIVE_DAYS = 7;

/** Lists the days before the paper's today, which the puzzle knows. */
function offerArchive(list: HTMLSelectElement, puzzle: HTMLElementTagNameMap['slide-puzzle']): void {
  const today = Date.parse(puzzle.state.date!);
  for (let ago = 1; ago <= ARCHIVE_DAYS; ago++) {
    const day = new Date(today - ago * DAY_MS);
    const name = day.toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
    list.add(new Option(name, day.toISOString().slice(0, 10)));
  }
  // The archive saves under a name of its own, so that today's game waits untouched.
  list.addEventListener('change', () =>
    Object.assign(puzzle, { date: list.value || null, persist: list.value ? 'archive' : 'newspaper' }),
  );
}

offerArchive(find('#day'), find('#daily slide-puzzle'));
followSetups(find('#words form'), find('#words slide-puzzle'));
drivePuzzle(find('#own-puzzle'));
driveBlocks(find('#own-blocks'));
