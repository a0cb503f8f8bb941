import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packagePath } from '../node/package.js';
import { hash } from '../number/hash.js';
import { FONTS, typstFonts } from './typst-fonts.js';

const WASM = packagePath(
  'node_modules/@myriaddreamin/typst-ts-web-compiler/pkg/typst_ts_web_compiler_bg.wasm',
);

async function pack(folder: string): Promise<void> {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const fonts = [...typstFonts()].map(([name, bytes]) => [`${name}.font`, bytes] as const);
  await Promise.all(
    [['typst.wasm', readFileSync(WASM)] as const, ...fonts].map(async ([name, bytes]) =>
      writeFileSync(join(draft, `${name}.gz`), await promisify(gzip)(bytes, { level: 9 })),
    ),
  );
  if (!existsSync(folder)) renameSync(draft, folder);
}

/** Puts Typst and its fonts, gzipped, into dist/studio/packed. That takes seconds, so it is done once and kept. */
export async function packTypst(): Promise<void> {
  const kept = packagePath(
    'node_modules/.cache/markscheme',
    `typst-${hash([statSync(WASM).size, ...FONTS].join())}`,
  );
  if (!existsSync(kept)) await pack(kept);
  cpSync(kept, packagePath('dist/studio/packed'), { recursive: true });
}
