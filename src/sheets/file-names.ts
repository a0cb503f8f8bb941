/** Names that Windows keeps for devices, and those of our own files. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|practice|index)(\.|$)/i;
const LONGEST = 60;

export const isReservedName = (name: string): boolean => RESERVED.test(name);

/**
 * Gives out file names, without extensions, that are safe on every system and differ even where case does
 * not count. An id that cannot be used as it is has the sheet id added. Earlier names never depend on later ones.
 */
export function fileNamer(): (id: string, sheetId: string) => string {
  const taken = new Set<string>();
  return (id, sheetId) => {
    const safe = Array.from(
      id
        .normalize('NFC')
        .replace(/[^\p{L}\p{N}@._+-]|^[.-]+|\.$/gu, '_')
        .replace(/\.{2,}/g, '_'),
    )
      .slice(0, LONGEST)
      .join('');
    let name = safe === id && !isReservedName(safe) ? safe : `${safe.replaceAll('.', '_')}-${sheetId}`;
    while (taken.has(name.toLowerCase())) name += `-${sheetId}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
