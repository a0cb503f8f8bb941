/**
 * FNV-1a over UTF-16 code units, then MurmurHash3's finaliser, as an unsigned 32-bit number.
 * Question codes and records depend on it, so it can never change.
 */
export function hash(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
}

/** Sixteen hexadecimal digits, for where a clash among thousands would matter. It too can never change. */
export const longHash = (text: string): string =>
  [0, 1].map((half) => hash(`${half}:${text}`).toString(16).padStart(8, '0')).join('');
