import { pageAddress } from '../feedback/page-address.js';

/** What a bare `persist` stores under. */
export function pageName(): string {
  const { pathname, search } = pageAddress(location.href);
  return pathname + search;
}
