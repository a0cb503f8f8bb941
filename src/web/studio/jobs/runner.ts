import { InputError } from '../../../core/message/input-error.js';
import type { Progress } from '../../../core/message/progress.js';
import type { Assets } from '../assets.js';
import type { Sources } from '../bank/text-bank.js';
import type { Changes, Files } from '../class/files.js';
import type { InputOf, JobName, ResultOf } from './table.js';
import type { Reply, Request } from './worker.js';
import { startWorker, stopWorker } from './workers.js';

export interface RunOptions {
  readonly files?: Files;
  readonly progress?: Progress;
  readonly signal?: AbortSignal;
}

export interface Ran<Name extends JobName> {
  readonly result: ResultOf<Name>;
  /** What the job did to its copy of the folder. */
  readonly changes: Changes;
}

/** The large files come last in the page, which may still be arriving. */
async function packedText(name: string): Promise<string> {
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  return document.getElementById(`packed/${name}`)?.textContent ?? '';
}

/** Runs jobs off the page's thread. A job changes only its own copy of the folder, so stopping one loses nothing. */
export class Runner {
  private readonly address: string;
  private readonly script: Blob;
  private readonly idle: Worker[] = [];

  constructor(
    script: string,
    private readonly assets: Assets,
    private readonly own: () => Sources,
  ) {
    this.script = new Blob([script], { type: 'text/javascript' });
    this.address = URL.createObjectURL(this.script);
  }

  run<Name extends JobName>(job: Name, input: InputOf<Name>, options: RunOptions = {}): Promise<Ran<Name>> {
    const { files = new Map(), progress, signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const waiting = this.idle.pop();
      const worker = waiting ?? startWorker(this.address, 'job');
      const stop = (error: unknown): void => {
        stopWorker(worker);
        reject(error);
      };
      const cancel = (): void => stop(signal?.reason);
      signal?.addEventListener('abort', cancel);
      worker.onerror = ({ message }) => stop(new Error(message));
      worker.onmessage = ({ data: reply, ports: [port] }: MessageEvent<Reply>) => {
        if (reply.kind === 'progress') return progress?.(reply.done, reply.total);
        if (reply.kind === 'wants')
          return void packedText(reply.name).then((text) => port?.postMessage(text));
        signal?.removeEventListener('abort', cancel);
        if (reply.kind === 'failed') return stop(reply.error);
        this.idle.push(worker);
        if (reply.kind === 'refused') reject(new InputError(reply.message));
        else resolve({ result: reply.result as ResultOf<Name>, changes: reply.changes });
      };
      const equipment = waiting ? undefined : { assets: this.assets, script: this.script };
      worker.postMessage({ job, input, files, own: this.own(), equipment } satisfies Request);
    });
  }
}
