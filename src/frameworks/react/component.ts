import { createComponent } from '@lit/react';
import * as React from 'react';
import { EMPTY_CARDS } from '../../core/card.js';
import { shownControls, type HostOptions } from '../../core/controls.js';
import { attributeOf, readOptions } from '../../core/option-table.js';
import type { Option, OptionTable, Properties } from '../../core/option-table.js';
import { PLACEHOLDER_MARK } from '../../core/placeholder-mark.js';
import { optionText } from '../../core/readers.js';
import { spaceOf, type FramePlan } from '../../core/space.js';
import type { CamelListeners, CamelName } from '../listeners.js';
import { renderPlaceholder } from './placeholder.js';

export const COMMON_EVENTS = {
  onStart: 'start',
  onMove: 'move',
  onWin: 'win',
  onGameOver: 'game-over',
  onStatusChange: 'status-change',
  onBeforeNewGame: 'before-new-game',
  onBeforeShare: 'before-share',
  onBeforeSound: 'before-sound',
  onSoundChange: 'sound-change',
  onSave: 'save',
  onWatchEnd: 'watch-end',
  onGameError: 'game-error',
} as const;

export type GameComponent<Element, Table, Events> = React.ForwardRefExoticComponent<
  React.HTMLAttributes<Element> & React.RefAttributes<Element> & Properties<Table> & CamelListeners<Events>
>;

interface GameDescription<Element, Table, Events> {
  tagName: keyof typeof EMPTY_CARDS;
  displayName: string;
  elementClass: new () => Element;
  options: Table;
  /** Every event, by its prop. */
  events: { [Name in keyof Events as CamelName<Name>]: Name };
  frame: FramePlan;
  fullWidthOn?: string;
  /** The address of a picture to request with the page. */
  pictureOf?(host: HostOptions): string | undefined;
}

/** A prop as an attribute's text. `reading` is what the option made of it. */
function spell({ take }: Option, prop: unknown, reading: unknown): string {
  if (typeof prop !== 'object') return String(prop);
  if (typeof reading === 'string') return reading;
  return take ? JSON.stringify(prop) : optionText(prop);
}

/**
 * The options as attributes, which a server can send: the element starts before React has hydrated it, and has to
 * deal the right game at once. They are in capitals because `createComponent` keeps back the properties' own names.
 */
function attributesFor(table: OptionTable, props: HostOptions, host: HostOptions): Record<string, string> {
  return Object.fromEntries(
    Object.entries(table)
      .filter(([name, option]) => !option.host && props[name] != null)
      .map(([name, option]) => [
        attributeOf(name === 'controls' ? 'data-controls' : name).toUpperCase(),
        spell(option, props[name], host[name]),
      ]),
  );
}

type Props = React.HTMLAttributes<HTMLElement> & { 'data-controls'?: string };

/** `data-controls` is another name of `controls`, and wins over it. */
const withControls = ({ 'data-controls': controls, ...props }: Props): Props =>
  controls == null ? props : Object.assign(props, { controls });

/** React writes these as "true" and "false" on its own elements, but as empty or absent on a custom one. */
const spellBooleans = (props: object): Record<string, string> =>
  Object.fromEntries(
    Object.entries(props)
      .filter(
        ([name, value]) => typeof value === 'boolean' && /^(aria-|data-|draggable|spellCheck)/.test(name),
      )
      .map(([name, value]) => [name, String(value)]),
  );

/** Wraps an element for React, in the browser and on a server. */
export function componentFor<Element extends HTMLElement, Table extends OptionTable, Events>({
  options,
  frame,
  fullWidthOn,
  pictureOf,
  ...wrapping
}: GameDescription<Element, Table, Events>): GameComponent<Element, Table, Events> {
  const Wrapped = createComponent<HTMLElement>({ react: React, ...wrapping });
  const Game = React.forwardRef<HTMLElement, Props>((given, ref) => {
    const props = withControls(given);
    // The element itself reports what is wrong with an option.
    const host: HostOptions = readOptions<OptionTable>(options, props, () => undefined);
    const space = spaceOf(frame, frame.ratio(host), shownControls(frame.controls, host));
    const isServer = typeof window === 'undefined';
    return React.createElement(
      Wrapped,
      {
        ...attributesFor(options, { ...props }, host),
        ...props,
        ...spellBooleans(props),
        ...(isServer && { [PLACEHOLDER_MARK]: '' }),
        ref,
      },
      isServer &&
        renderPlaceholder(
          {
            ...space,
            fullWidthOn,
            card: EMPTY_CARDS[wrapping.tagName],
            theme: host.theme,
            picture: pictureOf?.(host),
          },
          props.nonce,
        ),
      props.children,
    );
  });
  Game.displayName = wrapping.displayName;
  return Game as GameComponent<Element, Table, Events>;
}
