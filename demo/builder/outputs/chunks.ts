// Which of the lazy files a design can ask for. An output that has no folder beside it must hold them.
import { shownControls, type HostOptions } from '../../../src/core/controls.js';
import { LANGUAGES } from '../../shared/languages.js';
import { hostOptionsOf, type Design } from '../design.js';
import { GAMES, type Tag } from '../options.js';

interface Facts {
  host: HostOptions;
  /** The controls that show. */
  shows: Record<string, unknown>;
  lang?: string;
}

type Needs = Record<string, ((facts: Facts) => unknown) | undefined>;

const TRANSLATIONS: Needs = Object.fromEntries(
  Object.keys(LANGUAGES).map((tag) => [tag.toLowerCase(), ({ lang }: Facts) => lang === tag]),
);

/** For each game, when it needs each lazy file, by the file's name. */
export const NEEDS: Record<Tag, Needs> = {
  'slide-puzzle': {
    ...TRANSLATIONS,
    tiles: () => true,
    solver: ({ shows }) => shows.hint || shows.solve || shows.par,
    // The player can choose the coach in settings.
    coach: ({ host, shows }) => shows.hint && (host.hints === 'teach' || shows.settings),
    speed: ({ shows }) => shows.stats || shows.records,
    records: ({ shows }) => shows.records,
    replay: ({ shows }) => shows.records,
  },
  'block-drop': {
    ...TRANSLATIONS,
    effects: () => true,
    match: ({ host }) => Number.isInteger(host.opponent),
    friend: ({ host }) => host.opponent === 'friend',
    remote: ({ host }) => host.opponent === 'remote',
    technique: ({ shows }) => shows.stats,
    autoplay: ({ host }) => host.autoplay,
    records: ({ shows }) => shows.records,
    // Any visitor may plug one in.
    gamepad: () => true,
  },
};

/** The name in `tileplay-<name>-<hash>.js`. */
export const nameOfChunk = (file: string): string => file.replace(/^tileplay-|-\w+\.js$/g, '');

/** Those of the lazy files that the design needs. */
export function chunksFor(design: Design, files: readonly string[]): string[] {
  const host = hostOptionsOf(design);
  const facts = {
    host,
    shows: shownControls(GAMES[design.game].frame.controls, host),
    lang: design.values.lang,
  };
  return files.filter((file) => NEEDS[design.game][nameOfChunk(file)]?.(facts));
}
