import { InputError } from '../../../core/message/input-error.js';
import { type Sources, textBank } from '../bank/text-bank.js';
import type { Changes, Files } from '../class/files.js';
import type { Context } from './context.js';
import { copyFolder } from './copy-folder.js';
import { browserTools, type Equipment } from './job-tools.js';
import { type JobName, JOBS } from './table.js';
import { unpacked } from './unpack.js';

export interface Request {
  readonly job: JobName;
  readonly input: unknown;
  readonly files: Files;
  /** The problems written in this browser. */
  readonly own: Sources;
  /** Sent with a worker's first job only. */
  readonly equipment?: Equipment;
}

export type Reply =
  | { readonly kind: 'progress'; readonly done: number; readonly total: number }
  /** A packed file, to be sent through the port that comes with this. */
  | { readonly kind: 'wants'; readonly name: string }
  | { readonly kind: 'done'; readonly result: unknown; readonly changes: Changes }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'failed'; readonly error: unknown };

const PROGRESS_MILLISECONDS = 100;

const reply = (message: Reply, ...transfer: Transferable[]): void => postMessage(message, { transfer });

async function unpack(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { port1, port2 } = new MessageChannel();
  reply({ kind: 'wants', name }, port2);
  const { data } = await new Promise<MessageEvent<string>>((resolve) => (port1.onmessage = resolve));
  return unpacked(name, data);
}

async function answer({ job, input, files, own }: Request, equipment: Equipment): Promise<void> {
  const { folder, changes } = copyFolder(files);
  let reportedAt = 0;
  const context: Context = {
    folder,
    files,
    tools: browserTools(equipment, files, unpack),
    bank: textBank({ ...equipment.assets.bank, ...own }),
    script: equipment.script,
    unpack,
    progress(done, total) {
      if (done < total && performance.now() - reportedAt < PROGRESS_MILLISECONDS) return;
      reportedAt = performance.now();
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
    // An error that is copied between threads loses its class, unless that is one of the browser's own.
    reply(
      error instanceof InputError ? { kind: 'refused', message: error.message } : { kind: 'failed', error },
    );
  }
}

let equipment: Equipment | undefined;
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  equipment ??= data.equipment;
  if (equipment) void answer(data, equipment);
});
