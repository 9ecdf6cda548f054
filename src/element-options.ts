type OptionName<Element> = {
  [Name in Exclude<keyof Element, keyof HTMLElement>]: undefined extends Element[Name] ? Name : never;
}[Exclude<keyof Element, keyof HTMLElement>];

/**
 * What a template can set on an element: its own optional properties. Switches are `'on'` or `'off'` here,
 * because React drops a `false` and Vue turns a boolean that is taken away into one.
 */
export type ElementOptions<Element> = {
  [Name in OptionName<Element>]?: Exclude<Element[Name], boolean>;
};
