/** The parameters by which a CMS without readable addresses tells its pages apart, as in `/?p=12`. */
const PAGE_PARAMETERS = ['p', 'page_id', 'id'];

/** An address cut down to what names the page. Links add the rest, and it may hold a reader's token. */
export function pageAddress(address: string): URL {
  const url = new URL(address);
  const query = [...url.searchParams].filter(([name]) => PAGE_PARAMETERS.includes(name));
  url.search = String(new URLSearchParams(query));
  url.username = url.password = url.hash = '';
  return url;
}

/** The address in full, if it leads to the web. */
export function webAddress(address: string, base?: string | URL): string | undefined {
  try {
    const { href, protocol } = new URL(address, base);
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    // It is malformed, or relative to nothing.
    return undefined;
  }
}
