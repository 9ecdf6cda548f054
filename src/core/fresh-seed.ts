/** A seed for a game that was given none: the only chance in the engines. */
export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(8))].map((n) => (n % 36).toString(36)).join('');
}
