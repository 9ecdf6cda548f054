import { COMMON_OPTIONS } from '../core/common-options.js';
import { readValue, type Reject } from '../core/readers.js';
import { pageAddress, webAddress } from '../feedback/page-address.js';

type Report = (message: string) => void;

const isOnTheWeb = (address = ''): boolean => /^https?:/.test(address);

const resolve = (address: string, base: string | undefined, reject: Reject): string | undefined =>
  webAddress(address, base)?.replaceAll('%7Bdate%7D', '{date}') ?? reject('use a full web address');

/** The address of the page around the frame. Across origins, browsers tell only the origin unless that page allows more. */
function outerAddress(): string | undefined {
  if (parent === self) return undefined;
  const { referrer } = document;
  // Site builders put a frame of their own in between. Older Firefox doesn't list the ancestors.
  const topOrigin = [...(location.ancestorOrigins ?? [])].slice(-1).find(isOnTheWeb);
  if (topOrigin && !referrer.startsWith(`${topOrigin}/`)) return `${topOrigin}/`;
  return isOnTheWeb(referrer) ? pageAddress(referrer).href : undefined;
}

/** Always a value, since the element would fall back on the frame's own address, which holds the win message. */
export function shareUrlOf(given: string | undefined, report: Report): string {
  const outer = outerAddress();
  const read = (text: string, reject: Reject, verbatim: string): string | undefined => {
    const address = COMMON_OPTIONS.shareUrl.read(text, reject, verbatim, verbatim);
    return address && address !== 'none' ? resolve(address, outer, reject) : address;
  };
  return readValue('share-url', given, read, report) ?? outer ?? 'none';
}

/** Like a picture's, a link's address may be relative to the frame's. */
export function linkOf(given: string | undefined, report: Report): string | undefined {
  const read = (text: string, reject: Reject, verbatim: string): string | undefined =>
    text ? resolve(verbatim.replace(/^www\./i, 'https://$&'), location.href, reject) : undefined;
  return readValue('link', given, read, report);
}
