import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError } from '../core/message/input-error.js';
import type { Job, Typeset, Typesetter } from '../workflow/typesetter.js';
import { packagePath } from './package.js';
import type { CompilerSetup } from './typst-compiler.js';
import type { Reply } from './typst-worker.js';

/** Each thread holds its own fonts and caches, so more would cost more memory than a class is worth. */
const MOST_THREADS = 2;

interface Waiting {
  readonly job: Job;
  readonly resolve: (typeset: Typeset) => void;
  readonly reject: (error: unknown) => void;
}

/** Typesets on threads of its own, which it starts as they are needed. */
export class TypstPool implements Typesetter {
  private readonly waiting: Waiting[] = [];
  private readonly workers: Worker[] = [];
  private readonly running = new Map<number, Promise<void>>();

  constructor(private readonly setup: CompilerSetup) {}

  typeset(job: Job): Promise<Typeset> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.dispatch();
    });
  }

  /** Drops the jobs not yet begun, and lets the others end: a thread cannot be stopped inside Typst. */
  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all(this.running.values());
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private dispatch(): void {
    for (let thread = 0; thread < Math.min(MOST_THREADS, availableParallelism()); thread++) {
      if (this.running.has(thread)) continue;
      // Volumes all go to the first thread, so that only one is in memory at a time.
      const index = this.waiting.findIndex(({ job }) => thread === 0 || !job.forPrinting);
      const [next] = index < 0 ? [] : this.waiting.splice(index, 1);
      if (!next) continue;
      const done = this.run(thread, next.job).then(next.resolve, next.reject);
      this.running.set(
        thread,
        done.finally(() => {
          this.running.delete(thread);
          this.dispatch();
        }),
      );
    }
  }

  private async run(thread: number, job: Job): Promise<Typeset> {
    const worker = (this.workers[thread] ??= new Worker(packagePath('dist/node/typst-worker.js'), {
      workerData: this.setup,
      // The host's own flags, such as --input-type, may not suit a file.
      execArgv: [],
      // A small nursery is swept often, which frees each PDF soon after it has been passed on.
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    }));
    worker.postMessage(job);
    const [reply] = (await once(worker, 'message')) as [Reply];
    if ('refusal' in reply) throw new InputError(reply.refusal);
    return reply;
  }
}
