import { html, type TemplateResult } from 'lit/html.js';
import { ANTICLOCKWISE, CLOCKWISE, DOWN, HALF_TURN, LEFT, RIGHT, SWAP, TO_FLOOR } from '../../../ui/icons.js';
import { icon } from '../../../ui/widgets.js';
import type { Action } from '../engine/rules.js';
import type { Cabinet } from './cabinet.js';

/** The buttons for each thumb. */
const CLUSTERS: Partial<Record<Action, string>>[] = [
  { left: LEFT, right: RIGHT, down: DOWN, hold: SWAP },
  { ccw: ANTICLOCKWISE, cw: CLOCKWISE, flip: HALF_TURN, drop: TO_FLOOR },
];

/** The on-screen buttons. They repeat like keys, and are no tab stops, because a keyboard has the keys. */
export function renderPad({ shell, handling }: Cabinet): TemplateResult[] {
  const { actions } = shell.session.shown.rules;
  const button = (action: Action, path: string): TemplateResult => {
    const release = ({ timeStamp }: Event): void => handling.release(action, timeStamp);
    return html`<button
      part="button"
      tabindex="-1"
      aria-label=${shell.locale.text(action)}
      @pointerdown=${(event: PointerEvent) => event.button || handling.press(action, event.timeStamp)}
      @pointerup=${release}
      @pointerleave=${release}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${({ detail }: MouseEvent) => detail || handling.tap(action)}
    >
      ${icon(path)}
    </button>`;
  };
  return CLUSTERS.map(
    (cluster, side) =>
      html`<div class="pad pad${side}" part="pad">
        ${(Object.entries(cluster) as [Action, string][]).map(([action, path]) =>
          actions.includes(action) ? button(action, path) : undefined,
        )}
      </div>`,
  );
}
