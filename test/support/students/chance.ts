/** A number from 0 up to 1 that depends only on the text (FNV-1a, then mixed). */
export function chance(text: string) {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

export const oneOf = <T>(items: readonly T[], text: string): T =>
  items[Math.floor(chance(text) * items.length)];
