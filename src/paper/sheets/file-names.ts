/** Names that Windows keeps for devices, and those of our own files. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|practice|index)(\.|$)/i;
const LONGEST = 60;

export const isReservedName = (name: string): boolean => RESERVED.test(name);

/** A new problem's id is its file's name too. */
export const canBeProblemId = (id: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u.test(id) && !isReservedName(id);

/** Marks are kept, since in Indic scripts they are the vowels. */
const UNSAFE = /[^\p{L}\p{M}\p{N}@._+-]|^[.-]+|\.$/gu;
/** Release 1.0 replaced marks too, and links to the files that it named must still work. */
const UNSAFE_OR_MARK = /[^\p{L}\p{N}@._+-]|^[.-]+|\.$/gu;

function safeName(id: string, sheetId: string, unsafe: RegExp): string {
  const safe = Array.from(
    id
      .normalize('NFC')
      .replace(unsafe, '_')
      .replace(/\.{2,}/g, '_'),
  )
    .slice(0, LONGEST)
    .join('');
  return safe === id && !isReservedName(safe) ? safe : `${safe.replaceAll('.', '_')}-${sheetId}`;
}

/**
 * Gives out file names, without extensions, that are safe on every system and differ even where case does
 * not count. An id that cannot be used as it is has the sheet id added. Earlier names never depend on later ones.
 * A sheet that is among the `existing` files under the name that release 1.0 gave it keeps that name.
 */
export function fileNamer(existing: readonly string[] = []): (id: string, sheetId: string) => string {
  const taken = new Set<string>();
  const stems = new Set(existing.map((file) => file.normalize('NFC').replace(/\.\w+$/, '')));
  return (id, sheetId) => {
    const earlier = safeName(id, sheetId, UNSAFE_OR_MARK);
    let name = stems.has(earlier) ? earlier : safeName(id, sheetId, UNSAFE);
    while (taken.has(name.toLowerCase())) name += `-${sheetId}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
