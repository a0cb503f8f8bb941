import { existsSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { ScanEngines } from '../class/intake/scan/reader.js';
import type { Input, InputFile } from '../workflow/input.js';
import { diskFile, diskInput } from './disk-input.js';
import { readBytes } from './files.js';
import { packagePath } from './package.js';

/** The build packs them with the studio's other large files. */
export function scanEngines(): ScanEngines {
  const wasm = (name: string): ArrayBuffer =>
    new Uint8Array(brotliDecompressSync(readBytes(packagePath('dist/studio/packed', `${name}.br`)))).buffer;
  return { pdfium: wasm('pdfium.wasm'), zxing: wasm('zxing_reader.wasm') };
}

/** Its bytes are not kept once they are read, since a class's scans may not fit in memory together. */
const unkept = (file: InputFile): InputFile => ({ ...file, read: () => diskFile(file.path).read() });

/** A path that leads nowhere is refused only when its turn comes, so that it stops no other. */
export function scanInput(path: string): Input {
  const input = existsSync(path) ? diskInput(path) : diskFile(path);
  return 'files' in input ? { path, files: input.files.map(unkept) } : unkept(input);
}
