const LINES = 5;

/** The events to show, and the fields of each that fit on a line. */
const FIELDS: Record<string, string[]> = {
  start: [],
  move: ['tile', 'direction', 'action'],
  hint: ['tile'],
  'piece-locked': ['kind'],
  'lines-cleared': ['count', 'points', 'attack'],
  'level-up': ['level'],
  win: ['moves', 'score', 'elapsed'],
  'game-over': ['score', 'lines'],
  'status-change': ['previous'],
  'before-new-game': [],
  'game-error': ['message'],
};

/** Shows a game's latest events in a list, the newest first. */
export function logEvents(game: EventTarget, list: Element): void {
  const log = (event: Event): void => {
    const { type, detail } = event as CustomEvent;
    const fields = FIELDS[type].filter((name) => name in detail);
    const item = document.createElement('li');
    item.append(
      Object.assign(document.createElement('b'), { textContent: type }),
      ` ${fields.map((name) => `${name}: ${JSON.stringify(detail[name])}`).join(', ')}`,
    );
    list.prepend(item);
    list.children[LINES]?.remove();
  };
  for (const type of Object.keys(FIELDS)) game.addEventListener(type, log);
}
