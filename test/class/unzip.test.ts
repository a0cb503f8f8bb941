import { describe, expect, it } from 'vitest';
import { filesInZip } from '../../src/class/intake/unzip.js';
import { InputError } from '../../src/core/message/input-error.js';

const FILES = { 'a.txt': '1a: 0.667\n'.repeat(4), 'b.txt': '1a: 0.1' };
async function textsIn(zip) {
  const texts = {};
  for await (const { name, size, read } of filesInZip('d.zip', zip)) {
    if (size > 1e5) throw new InputError('past the limit');
    texts[name] = Buffer.from(await read()).toString();
  }
  return texts;
}

// Info-ZIP 3.0 wrote these: with -fz, and to a pipe.
describe.each([
  [
    'in zip64',
    'UEsDBC0AAAAIAPehn13Djt3o//////////8FABQAYS50eHQBABAAKAAAAAAAAAAPAAAAAAAAADNMtFIw0DMzM+cyxMsCAFBLAwQtAAAAAAD3oZ9d+E7BZf//////////BQAUAGIudHh0AQAQAAcAAAAAAAAABwAAAAAAAAAxYTogMC4xUEsBAh4DLQAAAAgA96GfXcOO3egPAAAA/////wUADAAAAAAAAQAAAKSBAAAAAGEudHh0AQAIACgAAAAAAAAAUEsBAh4DLQAAAAAA96GfXfhOwWUHAAAA/////wUADAAAAAAAAQAAAKSBRgAAAGIudHh0AQAIAAcAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAgAAAAAAAAACAAAAAAAAAH4AAAAAAAAAhAAAAAAAAABQSwYHAAAAAAIBAAAAAAAAAQAAAFBLBQYAAAAAAgACAH4AAAD/////AAA=',
  ],
  [
    'with sizes after the data',
    'UEsDBBQACAAIAPehn10AAAAAAAAAACgAAAAFAAAAYS50eHQzTLRSMNAzMzPnMsTLAgBQSwcIw47d6A8AAAAoAAAAUEsDBBQACAAIAPehn10AAAAAAAAAAAcAAAAFAAAAYi50eHQzTLRSMNAzBABQSwcI+E7BZQkAAAAHAAAAUEsBAh4DFAAIAAgA96GfXcOO3egPAAAAKAAAAAUAAAAAAAAAAQAAAKSBAAAAAGEudHh0UEsBAh4DFAAIAAgA96GfXfhOwWUJAAAABwAAAAUAAAAAAAAAAQAAAKSBQgAAAGIudHh0UEsFBgAAAAACAAIAZgAAAH4AAAAAAA==',
  ],
])('a zip %s', (_, base64) => {
  const zip = Buffer.from(base64, 'base64');

  it('is read', async () => {
    expect(await textsIn(zip)).toEqual(FILES);
  });

  it('is read as it was written, or else refused, whichever bit is flipped and wherever it is cut', async () => {
    const flipped = [...zip].flatMap((byte, at) =>
      [1, 2, 4, 8, 16, 32, 64, 128].map((bit) => Uint8Array.from(zip).with(at, byte ^ bit)),
    );
    const outcomes = [...flipped, ...[...zip].map((__, at) => zip.subarray(0, at))].map(async (damaged) => {
      try {
        return JSON.stringify(await textsIn(damaged));
      } catch (error) {
        return error instanceof InputError ? 'refused' : String(error);
      }
    });
    expect(new Set(await Promise.all(outcomes))).toEqual(new Set([JSON.stringify(FILES), 'refused']));
  });
});
