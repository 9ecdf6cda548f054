import { coach } from './coach.js';
import { drop } from './drop.js';
import { shared } from './shared.js';
import { slide } from './slide.js';

/** Texts that are not translated yet. */
export const drafts = { ...shared, ...slide, ...coach, ...drop };
