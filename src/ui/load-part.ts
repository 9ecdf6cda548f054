// In the classic scripts this takes the place of `import()`. A part is a file beside the script that leaves a
// function under a symbol, so it works as a module, as a classic script, and pasted into the page.
import * as kit from './kit.js';

type Part = (exports: object, require: () => object) => void;

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createScriptURL(url: string): string };
}

/** Filled in by the build. Parts only fit the script that they were built with. */
declare const BUILD: string;

// There is no current script where a site's tools have rewritten the tag as a module.
const script = (document.currentScript ??
  document.querySelector('script[src*=tileplay]')) as HTMLScriptElement | null;
const modules: Record<string, object | undefined> = {};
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

export async function loadPart(name: string): Promise<object> {
  const file = `tileplay-${name}.js`;
  const versioned = `${file}?${BUILD}`;
  const find = (): Part | undefined => (globalThis as Record<symbol, Part>)[Symbol.for(versioned)];
  if (!find() && script?.src) {
    const url = new URL(versioned, script.src).href;
    // `import()` passes Trusted Types but needs CORS, and a script tag is the other way round.
    await (url.startsWith('file:') ? inject(url) : import(url).catch(() => inject(url)));
  }
  const part = find();
  if (!part) throw new Error(`can't load ${file}: keep this release's copy beside the script`);
  if (!modules[name]) part((modules[name] = {}), () => kit);
  return modules[name];
}
