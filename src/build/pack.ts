import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { memo } from '../core/memo.js';
import { packagePath } from '../node/package.js';
import { FONTS, typstFonts } from './typst-fonts.js';

/** The studio's large files, by the names that its jobs unpack them by. */
const ENGINES: Readonly<Record<string, string>> = {
  'typst.wasm': '@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler_bg.wasm',
  // The command line scans with these too.
  'pdfium.wasm': '@hyzyla/pdfium/dist/pdfium.wasm',
  'zxing_reader.wasm': 'zxing-wasm/dist/reader/zxing_reader.wasm',
};

const OUT = packagePath('dist', 'studio', 'packed');
const CACHE = packagePath('node_modules', '.cache', 'markscheme');
/** Gzip leaves the studio past its 25 MB. The higher qualities of Brotli take ten times as long as this one. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Compressing takes seconds, so the result is kept for as long as `source` keeps its size. */
async function pack(name: string, source: string, read: () => Buffer): Promise<void> {
  const kept = join(CACHE, `${name}-${statSync(source).size}.br`);
  if (!existsSync(kept)) {
    writeFileSync(`${kept}.${process.pid}`, await promisify(brotliCompress)(read(), BROTLI));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  copyFileSync(kept, join(OUT, `${name}.br`));
}

export async function packLargeFiles(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  for (const folder of [OUT, CACHE]) mkdirSync(folder, { recursive: true });
  const pathOf = (engine: string): string => packagePath('node_modules', ENGINES[engine] ?? '');
  const fonts = memo(typstFonts);
  await Promise.all([
    ...Object.keys(ENGINES).map((name) => pack(name, pathOf(name), () => readFileSync(pathOf(name)))),
    // The two builds of Typst are released together.
    ...FONTS.map((name) => pack(`${name}.font`, pathOf('typst.wasm'), () => fonts()(name))),
  ]);
}
