// In one column, the preview is pinned over the form, so that the field in use keeps its place.
import { find } from '../../shared/dom.js';

export function togglePin(force?: boolean): void {
  const isPinned = find('.preview').classList.toggle('pinned', force);
  find('#pin').textContent = isPinned ? 'Hide the preview' : 'Show the preview';
}

/** Two columns have no such button, and the preview is always in view. */
export function revealPreview(): void {
  if (find('#pin').offsetHeight) togglePin(true);
}
