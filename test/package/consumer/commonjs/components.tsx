import { SlidePuzzle } from 'tileplay/react';

export const game = <SlidePuzzle onWin={({ detail }) => detail.moves satisfies number} />;
