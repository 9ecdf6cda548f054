export type ErrorCode = 'option' | 'picture' | 'replay' | 'load' | 'storage';

/** Events by name, from the fields that each adds to `game` and `state`. */
export type GameEvents<Tag, State extends { status: string }, Fields> = {
  [Name in keyof (Fields & CommonFields<State>)]: CustomEvent<
    { game: Tag; state: State } & (Fields & CommonFields<State>)[Name]
  >;
};

interface CommonFields<State extends { status: string }> {
  'status-change': { previous: State['status'] };
  'before-new-game': unknown;
  'game-error': { code: ErrorCode; message: string };
}

/** `addEventListener` or `removeEventListener` for one element's own events. */
export type Listen<Events> = <Name extends keyof Events>(
  type: Name,
  listener: (event: Events[Name]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
