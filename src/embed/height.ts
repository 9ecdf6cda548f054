import type { LitElement } from 'lit';

/** Narrow enough that no game reaches 240 px, the least height to which a window limits it. */
const PROBE_WIDTH = 60;
/** More than the height that a game loses when a scrollbar narrows it. */
const SLACK = 24;

/**
 * The height that the game would take in a tall window. Its own height won't do, since that stops at the
 * frame's. Below that limit height is linear in width, so two narrow widths give it for any other.
 */
function wantedHeight(game: HTMLElement): number {
  // The frame's whole width, since a scrollbar that it has now will go once it is high enough.
  const width = innerWidth;
  game.style.height = 'auto';
  const [bars, probed] = [0, PROBE_WIDTH].map((probe) => {
    game.style.width = `${probe}px`;
    return game.getBoundingClientRect().height;
  });
  game.style.width = game.style.height = '';
  return Math.ceil(bars + ((probed - bars) * width) / PROBE_WIDTH);
}

/** Tells `report` the height that the game wants, now and whenever that changes. */
export function watchHeight(game: LitElement, report: (height: number) => void): void {
  let reported = 0;

  async function check(): Promise<void> {
    await game.updateComplete;
    if (!game.offsetWidth) return;
    const height = wantedHeight(game);
    // A new height may bring the parent a scrollbar, which a slightly lower one would take away again.
    if (height > reported || height < reported - SLACK) report((reported = height));
  }

  new ResizeObserver(check).observe(document.body);
  // A new game or a picture that arrives may give the card another shape, which it holds in its style.
  void game.updateComplete.then(() => {
    const card = game.renderRoot.querySelector('[part~=frame]')!;
    new MutationObserver(check).observe(card, { attributeFilter: ['style'] });
  });
  // Observers sleep while a frame is out of sight.
  void check();
}
