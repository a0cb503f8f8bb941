/** Crockford's base 32: no I, L, O or U, so that it survives handwriting. */
export const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** As it was meant: any case or width, any dash or space, and O, I and L for the digits that they resemble. */
export function tidyLetters(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

/** Horner's rule in the field of 32 elements: it catches any one wrong letter, and any two that are swapped. */
export function checkLetter(body: string): string {
  let sum = 0;
  for (const letter of body) {
    sum = (sum ^ LETTERS.indexOf(letter)) << 1;
    if (sum & 32) sum ^= 0b100101;
  }
  return LETTERS.charAt(sum);
}

export function passesCheck(letters: string): boolean {
  return /^[0-9A-HJKMNP-TV-Z]{2,}$/.test(letters) && checkLetter(letters.slice(0, -1)) === letters.at(-1);
}
