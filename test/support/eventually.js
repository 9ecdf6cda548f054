import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 30_000;

/** Tries `check` until it stops throwing. It polls from Node, so it adds no timer to the page. */
export async function eventually(check, patience = PATIENCE_MS) {
  for (const end = Date.now() + patience; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}
