import * as decoder from 'brotli-dec-wasm/web/bg.wasm';
import start, { decompress } from 'brotli-dec-wasm/web';
import { base64 } from '@scure/base';
import { InputError } from '../../../core/message/input-error.js';

/** One of the page's large files, from its text there. */
export async function unpacked(name: string, text: string): Promise<Uint8Array<ArrayBuffer>> {
  // The bundler gives a .wasm file as its bytes.
  await start({ module_or_path: (decoder as unknown as { default: BufferSource }).default });
  try {
    return decompress(base64.decode(text)) as Uint8Array<ArrayBuffer>;
  } catch {
    throw new InputError(`this copy of the studio is cut short, and lacks ${name}; get the file again`);
  }
}
