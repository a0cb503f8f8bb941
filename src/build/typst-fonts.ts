import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// Typst for the browser comes with no fonts. The command line's has them inside its binary, each as a whole
// OpenType file, and taking them from there makes the two set every line alike.

/** By PostScript name. The faces that the layouts never reach are left out, to keep the studio small. */
export const FONTS: readonly string[] = [
  'NewCM10-Regular',
  'NewCM10-Bold',
  'NewCM10-Italic',
  'NewCM10-BoldItalic',
  'NewCMMath-Book',
  'NewCMMath-Bold',
  'LibertinusSerif-Regular',
  'LibertinusSerif-Bold',
  'DejaVuSansMono',
];

/** A font's version, its count of tables, three fields to speed a search, and the tag of its first table. */
// oxlint-disable-next-line no-control-regex -- the header is binary
const HEADER = /(?:OTTO|\0\x01\0\0)\0[\x08-\x1f][^]{6}(?:CFF |BASE|FFTM|GDEF)/g;
const [HEADER_BYTES, TABLE_BYTES] = [12, 16];

function compilerBinary(): Buffer {
  const require = createRequire(import.meta.url);
  require('@myriaddreamin/typst-ts-node-compiler');
  const path = Object.keys(require.cache).find((each) => /typst-ts-node-compiler.*\.node$/.test(each));
  if (!path) throw new Error('the Typst compiler did not load its binary');
  return readFileSync(path);
}

/** The font that `bytes` begin with, and its name. */
function fontAtStartOf(bytes: Buffer): { readonly font: Buffer; readonly name: string } {
  const tables = Array.from({ length: bytes.readUInt16BE(4) }, (_, index) => {
    const entry = bytes.subarray(HEADER_BYTES + index * TABLE_BYTES);
    const start = entry.readUInt32BE(8);
    return { tag: entry.toString('latin1', 0, 4), start, end: start + entry.readUInt32BE(12) };
  });
  const names = tables.find(({ tag }) => tag === 'name');
  return {
    font: bytes.subarray(0, Math.max(...tables.map(({ end }) => end))),
    name: names ? postScriptName(bytes.subarray(names.start, names.end)) : '',
  };
}

function postScriptName(table: Buffer): string {
  const records = Array.from({ length: table.readUInt16BE(2) }, (_, index) => table.subarray(6 + index * 12));
  const record = records.find((each) => each.readUInt16BE(6) === 6);
  if (!record) return '';
  const start = table.readUInt16BE(4) + record.readUInt16BE(10);
  // The name is ASCII, whether it is stored in one byte a letter or in two.
  return table.toString('latin1', start, start + record.readUInt16BE(8)).replaceAll('\0', '');
}

/** Gives each font by its name. */
export function typstFonts(): (name: string) => Buffer {
  const binary = compilerBinary();
  const found = [...binary.toString('latin1').matchAll(HEADER)].map(({ index }) =>
    fontAtStartOf(binary.subarray(index)),
  );
  return (wanted) => {
    const font = found.find(({ name }) => name === wanted)?.font;
    if (!font) throw new Error(`the Typst compiler no longer holds the font ${wanted}`);
    return font;
  };
}
