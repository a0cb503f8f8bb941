import { InputError } from '../../../message/input-error.js';
import type { Machine } from '../../../workflow/machine.js';
import type { Assets } from '../assets.js';
import { type Sources, textBank } from '../bank/text-bank.js';
import { bytesOf, type Changes, type Files } from '../class/files.js';
import type { Context } from './context.js';
import { copyFolder } from './copy-folder.js';
import { type JobName, JOBS } from './table.js';

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
  readonly files: Files;
  /** The problems written in this browser. */
  readonly own: Sources;
  /** Sent with a worker's first job only. */
  readonly assets?: Assets;
}

export type Reply =
  | { readonly kind: 'progress'; readonly done: number; readonly total: number }
  /** A packed file, to be sent through the port that comes with this. */
  | { readonly kind: 'wants'; readonly name: string }
  | { readonly kind: 'done'; readonly result: unknown; readonly changes: Changes }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'failed'; readonly message: string };

const PROGRESS_MILLISECONDS = 100;

const reply = (message: Reply, ...transfer: Transferable[]): void => postMessage(message, { transfer });

async function unpack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { port1, port2 } = new MessageChannel();
  reply({ kind: 'wants', name }, port2);
  const { data } = await new Promise<MessageEvent<string>>((resolve) => (port1.onmessage = resolve));
  if (data === '')
    throw new InputError(`this copy of the studio is cut short, and lacks ${name}; get the file again`);
  const binary = atob(data);
  const zipped = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) zipped[index] = binary.charCodeAt(index);
  return bytesOf(
    await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'))).blob(),
  );
}

function machineOf({ templates, packed }: Assets): Machine {
  return {
    templates(name) {
      const text = templates[name];
      if (text === undefined) throw new Error(`the studio has no template ${name}`);
      return text;
    },
    openTypesetter: async (layouts) =>
      (await import('./typesetter.js')).openTypesetter(layouts, packed, unpack),
    now: () => new Date(),
    newSeed: () =>
      [...crypto.getRandomValues(new Uint8Array(8))]
        .map((byte) => byte.toString(16).padStart(2, '0'))
        .join(''),
  };
}

async function answer({ job, input, files, own }: Request, assets: Assets): Promise<void> {
  const { folder, changes } = copyFolder(files);
  let toldAt = 0;
  const context: Context = {
    folder,
    files,
    machine: machineOf(assets),
    bank: textBank({ ...assets.bank, ...own }),
    unpack,
    progress(done, total) {
      if (done < total && performance.now() - toldAt < PROGRESS_MILLISECONDS) return;
      toldAt = performance.now();
      reply({ kind: 'progress', done, total });
    },
  };
  try {
    const result: unknown = await (JOBS[job] as (context: Context, input: unknown) => unknown)(
      context,
      input,
    );
    reply({ kind: 'done', result, changes: await changes() });
  } catch (error) {
    const isRefusal = error instanceof InputError;
    reply({ kind: isRefusal ? 'refused' : 'failed', message: isRefusal ? error.message : String(error) });
  }
}

let assets: Assets | undefined;
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  assets ??= data.assets;
  if (assets) void answer(data, assets);
});
