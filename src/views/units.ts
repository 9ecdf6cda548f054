import { unsafeCSS, type CSSResult } from 'lit';

/** A length for a style sheet. The minifier takes one only as a declaration's whole value. */
export const px = (pixels: number): CSSResult => unsafeCSS(`${pixels}px`);
