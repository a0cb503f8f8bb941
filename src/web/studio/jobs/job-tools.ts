import { hex } from '@scure/base';
import type { JobTools } from '../../../workflow/job-tools.js';
import type { Assets } from '../assets.js';
import { bytesOf, type Files } from '../class/files.js';
import type { Context } from './context.js';
import { typstThreads } from './typesetter.js';

/** A class folder's own fonts, for names that the bundled ones cannot print. */
export const isFont = (path: string): boolean => /^fonts\/.*\.[ot]t[fc]$/i.test(path);

/** What a worker is given with its first job. */
export interface Equipment {
  readonly assets: Assets;
  /** The page's script, from which to start more workers. */
  readonly script: Blob;
}

export function browserTools(
  { assets, script }: Equipment,
  files: Files,
  unpack: Context['unpack'],
): JobTools {
  return {
    templates(name) {
      const text = assets.templates[name];
      if (text === undefined) throw new Error(`the studio has no template ${name}`);
      return text;
    },
    async openTypesetter(layouts) {
      const fonts = await Promise.all([
        ...assets.packed.filter((name) => name.endsWith('.font')).map(unpack),
        ...[...files].flatMap(([path, file]) => (isFont(path) ? [bytesOf(file)] : [])),
      ]);
      return typstThreads(script, {
        module: await WebAssembly.compile(await unpack('typst.wasm')),
        fonts,
        layouts,
      });
    },
    now: () => new Date(),
    timeZone: () => new Intl.DateTimeFormat().resolvedOptions().timeZone,
    newSeed: () => hex.encode(crypto.getRandomValues(new Uint8Array(8))),
  };
}
