import type { Properties } from '../core/option-table.js';

/**
 * What a template can set on an element. Switches are `'on'` or `'off'` here, because React drops a `false` and
 * Vue turns a boolean that is taken away into one.
 */
export type ElementOptions<Table> = {
  [Name in keyof Properties<Table>]?: Exclude<Properties<Table>[Name], boolean>;
};
