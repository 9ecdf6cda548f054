// Under `moduleResolution: node16`, a package without "type": "module" can't import even types from an ES module.
import type * as Entry from './react.js' with { 'resolution-mode': 'import' };
import entry = require('./react.js');

// The annotation keeps the line above out of the typings.
const components: typeof Entry = entry;
export = components;
