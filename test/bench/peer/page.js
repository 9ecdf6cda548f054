import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import peer from 'react-tetris';

// What block drop shows too: the well, the held and coming pieces, and the figures.
const view = ({ Gameboard, HeldPiece, PieceQueue, points, linesCleared }) =>
  h(
    'main',
    null,
    h(HeldPiece),
    h(Gameboard),
    h(PieceQueue),
    h('p', null, points),
    h('p', null, linesCleared),
  );

createRoot(document.querySelector('div')).render(h(peer.default ?? peer, null, view));
