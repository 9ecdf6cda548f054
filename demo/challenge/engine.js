// The build bundles this one file, so that the site needs no import map.
export { verify } from 'tileplay/engine';
