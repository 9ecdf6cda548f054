import { css } from 'lit';

/** What holds a game steady in other people's pages and browsers. */
export const guestStyles = css`
  :host {
    writing-mode: horizontal-tb;
  }
  /* The page would otherwise scroll to follow a board that makes room for its result. */
  .box {
    overflow-anchor: none;
  }
  /* Boards are drawn with backgrounds, which printers otherwise leave out. */
  .frame {
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* iOS zooms on a double tap, unless the very element refuses, and on a field with text under 16 px. */
  :where(.frame *) {
    touch-action: manipulation;
  }
  .frame :is(input, select) {
    font-size: max(16px, 1em);
  }
`;
