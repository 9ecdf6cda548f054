export * from './block-drop.js';
export * from './slide-puzzle.js';
