// In the classic scripts this takes the place of `import()`. A part is a file beside the script that leaves its
// exports under a symbol, so it works both as a module and as a classic script.

import { PATIENCE_MS } from '../session/lazy.js';
import { detach } from '../views/dom.js';

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createScriptURL(url: string): string };
}

// There is no current script where a site's tools have rewritten the tag as a module.
const script = (document.currentScript ??
  document.querySelector('script[src*=tileplay]')) as HTMLScriptElement | null;
let policy: ReturnType<TrustedTypes['createPolicy']> | undefined;

/** A request is given up on just before the player is told so, and their next try makes another. */
const STALLED_MS = PATIENCE_MS - 1000;
/** The latest request for each part. */
const requests = new Map<string, { tries: number; done: Promise<unknown>; isOpenUntil: number }>();

function inject(url: string): Promise<unknown> {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  const tag = document.createElement('script');
  policy ??= trustedTypes?.createPolicy('tileplay', { createScriptURL: String });
  return new Promise((resolve) => {
    tag.onload = tag.onerror = resolve;
    tag.nonce = script!.nonce;
    tag.src = policy?.createScriptURL(url) ?? url;
    document.head.append(tag);
  }).then(() => detach(tag));
}

function request(file: string): Promise<unknown> {
  const last = requests.get(file);
  if (last && performance.now() < last.isOpenUntil) return last.done;
  // Browsers remember a request that hangs or has failed, so another try needs another address.
  const url = new URL(last ? `${file}?try=${last.tries}` : file, script!.src).href;
  // `import()` passes Trusted Types but needs CORS, and a script tag is the other way round.
  const loading = url.startsWith('file:') ? inject(url) : import(url).catch(() => inject(url));
  const next = {
    tries: (last?.tries ?? 0) + 1,
    done: loading.finally((): unknown => (next.isOpenUntil = 0)),
    isOpenUntil: performance.now() + STALLED_MS,
  };
  requests.set(file, next);
  return next.done;
}

/** `file` has its content's hash in its name, so a script only ever finds a part that fits it. */
export async function loadPart(file: string): Promise<object> {
  const find = (): object | undefined => (globalThis as Record<symbol, object>)[Symbol.for(file)];
  if (!find() && script?.src) await request(file);
  const part = find();
  if (!part) throw new Error(`can't load ${file}: keep this release's copy beside the script`);
  return part;
}
