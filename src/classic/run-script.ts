// Runs a file that stands beside this script, from any origin, from disk, and under a strict policy.

import { PATIENCE_MS } from '../session/chunks.js';
import { detach } from '../views/dom.js';

interface Policy {
  createScriptURL(url: string): string;
}

type Globals = { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } } & Record<
  symbol,
  Policy | undefined
>;

// There is no current script where a site's tools have rewritten the tag as a module.
export const script = (document.currentScript ??
  document.querySelector('script[src*=tileplay]')) as HTMLScriptElement | null;

/** A request is given up on just before the player is told so, and their next try makes another. */
const STALLED_MS = PATIENCE_MS - 1000;
/** The latest request for each file. */
const requests = new Map<string, { tries: number; done: Promise<unknown>; isOpenUntil: number }>();

/** A page may allow a policy to be made only once, so the scripts of one folder share it. It passes no other address. */
function policyFor(folder: string): Policy | undefined {
  const globals = globalThis as Globals;
  return (globals[Symbol.for(`tileplay ${folder}`)] ??= globals.trustedTypes?.createPolicy('tileplay', {
    createScriptURL: (url) => (new URL('.', url).href === folder ? url : ''),
  }));
}

function inject(url: string): Promise<unknown> {
  const tag = document.createElement('script');
  return new Promise((resolve) => {
    tag.onload = tag.onerror = resolve;
    tag.nonce = script!.nonce;
    tag.src = policyFor(new URL('.', url).href)?.createScriptURL(url) ?? url;
    document.head.append(tag);
  }).then(() => detach(tag));
}

/**
 * `import()` passes Trusted Types but needs CORS, and a script tag is the other way round. A way that fails shows in
 * the page's console, so the likelier one goes first.
 */
function load({ href, origin, protocol }: URL): Promise<unknown> {
  const mayImport = protocol !== 'file:' && (origin === self.origin || script!.crossOrigin !== null);
  return mayImport ? import(href).catch(() => inject(href)) : inject(href).catch(() => import(href));
}

/** Resolves when the file has run or has failed to. */
export async function runScript(file: string): Promise<unknown> {
  const last = requests.get(file);
  if (!script?.src || (last && performance.now() < last.isOpenUntil)) return last?.done;
  const url = new URL(file, script.src);
  // Browsers remember a request that hangs or has failed, so another try needs another address.
  if (last) url.searchParams.set('try', String(last.tries));
  const next = {
    tries: (last?.tries ?? 0) + 1,
    done: load(url).finally((): unknown => (next.isOpenUntil = 0)),
    isOpenUntil: performance.now() + STALLED_MS,
  };
  requests.set(file, next);
  return next.done;
}
