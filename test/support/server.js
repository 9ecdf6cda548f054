import { serve } from '../../scripts/server.js';

export { serve };

/** A loopback port that is free now, for a program that can't pick its own. */
export async function freePort() {
  const { origin, close } = await serve();
  await close();
  return Number(new URL(origin).port);
}
