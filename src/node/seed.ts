/** The global `crypto` is loaded only when it is first used. */
export function newSeed(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString('hex');
}
