// In a package without "type": "module", as most React apps are.
import type {} from 'tileplay/react';

export const game = <slide-puzzle size={5} onwin={({ detail }) => detail.moves satisfies number} />;
// @ts-expect-error Only block drop has rules.
export const wrong = <slide-puzzle rules="modern" />;
