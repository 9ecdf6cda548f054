import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { setVariables, type Variables } from './dom.js';

class VariablesDirective extends Directive {
  #set: Variables = {};

  render(_variables: Variables): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof noChange {
    const hasChanged = Object.keys(variables).some((name) => variables[name] !== this.#set[name]);
    if (hasChanged) setVariables(element as HTMLElement, (this.#set = variables));
    return noChange;
  }
}

/** Sets private custom properties on an element. A strict `style-src` blocks `styleMap`, and not this. */
export const variables = directive(VariablesDirective);
