import { DATE_MARK } from '../session/daily.js';
import { pageAddress, webAddress } from './page-address.js';

/** Opens the system's share sheet, or else copies the text. Call it within the player's gesture. */
export async function share(text: string): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // Either the sheet had nothing to share with, or the player closed it and would not want the clipboard changed.
    if ((error as Error).name === 'AbortError') return 'failed';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** The address that goes with a shared result. One that is not on the web is of no use to anyone else. */
export function shareAddress(shareUrl: string | undefined, date = ''): string | null {
  if (shareUrl === 'none') return null;
  // A relative address, such as `#game`, would take the whole query from its base.
  const base = pageAddress(document.baseURI);
  if (shareUrl) return webAddress(shareUrl.replace(DATE_MARK, date), base) ?? null;
  const canonical = document.querySelector('link[rel~=canonical]')?.getAttribute('href')?.trim();
  return ((canonical && webAddress(canonical, base)) || webAddress(pageAddress(location.href).href)) ?? null;
}
