import { inflateSync, ZipPassThrough } from 'fflate';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';

// fflate's own reader checks no CRC, and does not give it. Sections are those of PKWARE's APPNOTE.TXT.

export interface FileInZip {
  /** With forward slashes. */
  readonly name: string;
  /** Unpacked. Check it against a limit before reading. */
  readonly size: number;
  readonly read: () => Uint8Array;
}

const [LISTING, END, ZIP64_LOCATOR] = [0x02014b50, 0x06054b50, 0x07064b50];
const [ZIP64_FIELD, SEE_ZIP64] = [1, 0xffffffff];
const STORED = 0;
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xA0';

/** Appendix D has a flag for UTF-8, but macOS does not set it, and little else is valid as UTF-8. */
function nameOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

function crcOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}

/** The files of a zip that someone gave. What is damaged is refused, with the `refusal`. */
export function* filesInZip(
  path: string,
  zip: Uint8Array,
  refusal: InputError = new InputError(
    `${path}: this is not a whole zip file, or it has a password or unusual compression; download or zip it again`,
  ),
): Generator<FileInZip> {
  function bytesAt(at: number, length: number): Uint8Array {
    if (at < 0 || at + length > zip.length) throw refusal;
    return zip.subarray(at, at + length);
  }
  const numberAt = (at: number, length: number): number =>
    bytesAt(at, length).reduceRight((sum, byte) => sum * 256 + byte, 0);

  /** 4.3.12, and 4.5.3 for values that have moved to the extra field. */
  function fileListedAt(at: number): FileInZip {
    const name = nameOf(bytesAt(at + 46, numberAt(at + 28, 2)));
    let field = at + 46 + numberAt(at + 28, 2);
    let moved = 0;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((offset) => {
      if (numberAt(at + offset, 4) !== SEE_ZIP64) return numberAt(at + offset, 4);
      while (numberAt(field, 2) !== ZIP64_FIELD) field += 4 + numberAt(field + 2, 2);
      return numberAt(field + 4 + 8 * moved++, 8);
    });
    // No CRC covers a name, but the file's own header has it too (4.3.7).
    const ownName = bytesAt(header + 30, numberAt(header + 26, 2));
    if (nameOf(ownName) !== name) throw refusal;
    function read(): Uint8Array {
      const packed = bytesAt(header + 30 + ownName.length + numberAt(header + 28, 2), packedSize);
      // A false size must not get the work of unpacking past the limits.
      if (packedSize > 2 * size + 100) throw refusal;
      let bytes = packed;
      try {
        if (numberAt(at + 10, 2) !== STORED) bytes = inflateSync(packed, { out: new Uint8Array(size) });
      } catch {
        throw refusal;
      }
      if (bytes.length !== size || crcOf(bytes) !== numberAt(at + 16, 4)) throw refusal;
      return bytes;
    }
    return { name: name.replaceAll('\\', '/'), size, read };
  }

  // 4.3.14 to 4.3.16. A comment of up to 65,535 bytes may follow the end.
  let end = zip.length - 22;
  while (numberAt(end, 4) !== END) if (zip.length - --end > 22 + 0xffff) throw refusal;
  const end64 = end >= 20 && numberAt(end - 20, 4) === ZIP64_LOCATOR && numberAt(end - 12, 8);
  let left = end64 ? numberAt(end64 + 32, 8) : numberAt(end + 10, 2);
  let at = end64 ? numberAt(end64 + 48, 8) : numberAt(end + 16, 4);
  const names = new Set<string>();
  for (; numberAt(at, 4) === LISTING; left--) {
    const file = fileListedAt(at);
    at += 46 + numberAt(at + 28, 2) + numberAt(at + 30, 2) + numberAt(at + 32, 2);
    if (file.name.endsWith('/')) continue;
    if (names.has(file.name))
      throw new InputError(
        `${path}: it holds two files named ${quoted(file.name)}; unpack it, keep the one that counts, and zip it again`,
      );
    names.add(file.name);
    yield file;
  }
  if (left !== 0) throw refusal;
}
