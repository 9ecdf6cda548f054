// In the classic scripts this takes the place of `import()`. A part is a file beside the script that leaves
// its exports under a symbol, so it works as a module, as a classic script, and pasted into the page.

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createScriptURL(url: string): string };
}

const script = document.currentScript as HTMLScriptElement | null;
let policy: ReturnType<TrustedTypes['createPolicy']> | undefined;

function inject(url: string): Promise<unknown> {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  const tag = document.createElement('script');
  policy ??= trustedTypes?.createPolicy('tileplay', { createScriptURL: String });
  return new Promise((resolve) => {
    tag.onload = tag.onerror = resolve;
    tag.nonce = script!.nonce;
    tag.src = policy?.createScriptURL(url) ?? url;
    document.head.append(tag);
  }).then(() => tag.remove());
}

export async function loadPart(file: string): Promise<object> {
  const loaded = (): object | undefined => (globalThis as Record<symbol, object>)[Symbol.for(file)];
  if (!loaded() && script?.src) {
    // The script's query is kept, so that `?ver=` keeps a stale part out of the cache too.
    const url = new URL(file + new URL(script.src).search, script.src).href;
    // `import()` passes Trusted Types but needs CORS, and a script tag is the other way round.
    await (url.startsWith('file:') ? inject(url) : import(url).catch(() => inject(url)));
  }
  return loaded() ?? Promise.reject(new Error(`can't load ${file}: keep it beside the script`));
}
