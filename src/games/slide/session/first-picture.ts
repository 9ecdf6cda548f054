import type { HostOptions } from '../../../core/controls.js';
import { DATE_MARK } from '../../../session/daily.js';

interface PictureOptions {
  src?: string;
  pictures?: readonly { src?: string; date?: string }[];
  daily?: boolean;
  level?: number;
}

/**
 * The address of the picture that a new visitor gets first, for a page to request along with the script.
 * There is none where it depends on the day, since a page may be written long before it is read.
 */
export function firstPictureOf(host: HostOptions): string | undefined {
  const { src, pictures, daily, level = 1 } = host as PictureOptions;
  if (pictures && (daily || pictures.some(({ date }) => date))) return undefined;
  const address = pictures ? pictures[Math.min(level, pictures.length) - 1]?.src : src;
  return address && address.search(DATE_MARK) < 0 && !address.startsWith('data:') ? address : undefined;
}
