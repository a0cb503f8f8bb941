import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { brotliDecompressSync } from 'node:zlib';
import type { Threads } from '../class/intake/scan/reader-pool.js';
import type { Input, InputFile } from '../workflow/input.js';
import type { ScanEngines } from '../workflow/scan/scan.js';
import { diskFile, diskInput } from './disk-input.js';
import { readBytes } from './files.js';
import { packagePath } from './package.js';
import { sweep } from './sweep.js';

/** The build packs them with the studio's other large files. */
export function scanEngines(): ScanEngines {
  const wasm = (name: string): ArrayBuffer =>
    new Uint8Array(brotliDecompressSync(readBytes(packagePath('dist/studio/packed', `${name}.br`)))).buffer;
  return { pdfium: wasm('pdfium.wasm'), zxing: wasm('zxing_reader.wasm') };
}

export const scanThreads = (): Threads => ({
  cores: availableParallelism(),
  start(onReply) {
    // The host's own flags, such as --input-type, may not suit a file.
    const worker = new Worker(packagePath('dist/node/scan-worker.js'), { execArgv: [] });
    worker.on('message', onReply).on('error', (error) => onReply({ error }));
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      stop: () => void worker.terminate(),
    };
  },
});

/** Its bytes are not kept once they are read, since a class's scans may not fit in memory together. */
const unkept = (file: InputFile): InputFile => ({
  ...file,
  read() {
    sweep();
    return diskFile(file.path).read();
  },
});

/** A path that leads nowhere is refused only when its turn comes, so that it stops no other. */
export function scanInput(path: string): Input {
  const input = existsSync(path) ? diskInput(path) : diskFile(path);
  return 'files' in input ? { path, files: input.files.map(unkept) } : unkept(input);
}
