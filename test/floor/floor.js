import browserslist from 'browserslist';
import { features } from 'web-features';

/** The browsers of this folder's package.json, as `chrome 111`. */
export const FLOOR = browserslist(undefined, { path: import.meta.dirname });

const NAMES = { ios_saf: 'safari_ios' };

/** Whether every browser of the floor has a feature, given the first version of each that does. */
function isInFloor({ support }) {
  return FLOOR.map((browser) => browser.split(' ')).every(
    ([name, version]) => parseFloat(support[NAMES[name] ?? name]?.replace('≤', '')) <= parseFloat(version),
  );
}

/** The keys in MDN's data, such as `api.URL.canParse_static`, each with whether the floor has it. */
export const IS_IN_FLOOR = new Map(
  Object.values(features)
    .flatMap(({ status }) => Object.entries(status?.by_compat_key ?? {}))
    .map(([key, part]) => [key, isInFloor(part)]),
);
