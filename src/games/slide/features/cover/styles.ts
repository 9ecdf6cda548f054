import { css } from 'lit';

/** A card on a board of blank tiles, or with a picture a sheet in the board's place. */
export const coverStyles = css`
  .covered .board > * {
    visibility: hidden;
  }
  .covered:not(.pictured) .board::before {
    content: '';
    position: absolute;
    inset: 0.09em 0 0 0.09em;
    background: conic-gradient(
        from 270deg at calc(100% - 0.14em) calc(100% - 0.14em),
        var(--_tile) 25%,
        #0000 0
      )
      0 0 / calc(100% / var(--_columns)) calc(100% / var(--_rows));
    opacity: 0.6;
  }
  .frame .cover {
    min-width: min(11em, 100% - 16px);
    max-width: min(19em, 100% - 16px);
    /* The second half of a double tap on Try again must not start the clock. */
    animation: wait 0.4s !important;
  }
  .cover slot {
    margin: 0;
  }
  .cover p {
    font-size: 0.95em;
    font-weight: 600;
  }
  .cover .actions {
    gap: 4px 1em;
  }
  .cover .primary {
    flex: 1 0 5em;
    max-width: 14em;
  }
  /* It says why the player has to wait, so it must be readable. */
  .cover .primary[aria-disabled] {
    background: var(--_faint);
    color: var(--_ink);
    opacity: 1;
  }
  .pictured .cover {
    --_most: 100cqb;
    --_inset: 3px;
    inset: 0;
    width: auto;
    max-width: none;
    height: auto;
    border-radius: 0;
    box-shadow: none;
  }
  .covered.pictured .board {
    outline: 0;
    background-color: transparent;
    box-shadow: none;
  }
  /* The board is out of sight, and Enter on it does what Play does. */
  .pictured .board:focus-visible ~ .cover .primary {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
  }
  /* The cover tells the limit, and its picture needs the room of the figures. */
  .covered.pictured [part='stats'] {
    display: none;
  }
  .frame.covered.pictured .head {
    min-height: 0;
  }
  .cover .whole {
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
  }
  .whole img {
    width: min(100cqi, 100cqb * var(--_aspect));
    height: min(100cqb, 100cqi / var(--_aspect));
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_backing);
    object-fit: cover;
  }
  @container (max-height: 17em) {
    .cover slot,
    .cover p {
      font-size: 0.85em;
    }
  }
  @container (min-aspect-ratio: 9/4) {
    .pictured .cover {
      flex-direction: row;
    }
    .pictured .cover .main {
      flex: 0 0 55%;
      align-self: center;
    }
  }

  .asked {
    grid-area: question;
    max-height: 35cqb;
    padding-inline: 4px;
    overflow: auto;
    font-size: clamp(0.8em, 3.6cqi, 0.95em);
    text-align: center;
  }
  .asked::slotted(*) {
    display: block;
    margin-block: 0 6px;
  }
`;
