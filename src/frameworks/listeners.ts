// Each framework has its own spelling for the prop that listens to an event.

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

/** `onLinesCleared` for `lines-cleared`. */
export type CamelName<Name> = `on${PascalCase<Name>}`;

/** Props such as `onLinesCleared`. */
export type CamelListeners<Events> = {
  [Name in keyof Events as CamelName<Name>]?: (event: Events[Name]) => void;
};

/** Props such as `onlines-cleared`, or with another prefix. */
export type VerbatimListeners<Events, Prefix extends string = 'on'> = {
  [Name in keyof Events & string as `${Prefix}${Name}`]?: (event: Events[Name]) => void;
};
