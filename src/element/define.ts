import type { PropertyDeclarations } from 'lit';
import { attributeOf, optionsWhere, type OptionTable } from '../core/option-table.js';

/** A reactive property for each option that a host can set. It holds what was set, and never reflects. */
export const propertiesOf = (table: OptionTable): PropertyDeclarations =>
  Object.fromEntries(
    Object.entries(optionsWhere(table, ({ host }) => host !== 'never')).map(([name, { host }]) => [
      name,
      // An object that is set again may have changed inside. The session finds out whether it did.
      { attribute: host !== 'property' && attributeOf(name), hasChanged: () => true },
    ]),
  );

/** Defines a tag, unless another copy of the script has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
