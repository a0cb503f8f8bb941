import { copyFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../node/package.js';

const ENGINES = ['@hyzyla/pdfium/dist/pdfium.wasm', 'zxing-wasm/dist/reader/zxing_reader.wasm'];

/** Their packages hold several builds of each, so only these two files are shipped. */
export function copyScanEngines(): void {
  for (const path of ENGINES)
    copyFileSync(packagePath('node_modules', path), packagePath('dist', basename(path)));
}
