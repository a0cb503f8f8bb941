import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError } from '../core/message/input-error.js';
import type { Job, Typeset, Typesetter } from '../workflow/typesetter.js';
import { packagePath } from './package.js';
import type { CompilerSetup } from './typst-compiler.js';
import type { Reply } from './typst-worker.js';

/** Each thread holds its own fonts and caches, so more would cost more memory than a class is worth. */
const MOST_THREADS = 2;

/** A thread holds its next job too, so that it does not stand idle while the main thread is busy. */
const JOBS_PER_THREAD = 2;

interface Waiting {
  readonly job: Job;
  readonly resolve: (typeset: Typeset) => void;
  readonly reject: (error: unknown) => void;
}

interface Thread {
  readonly worker: Worker;
  /** The jobs that it has been sent, which it answers in order. */
  readonly sent: Waiting[];
}

/** Typesets on threads of its own, which it starts as they are needed. */
export class TypstPool implements Typesetter {
  private readonly waiting: Waiting[] = [];
  private readonly threads = new Set<Thread>();
  private isClosed = false;
  private onIdle: (() => void) | undefined;

  constructor(private readonly setup: CompilerSetup) {}

  readonly toAdd = (font: string): string => `install ${font}, or put it in a folder and add --fonts DIR`;

  typeset(job: Job): Promise<Typeset> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.dispatch();
    });
  }

  /** Drops the jobs not yet sent, and lets the others end: a thread cannot be stopped inside Typst. */
  async close(): Promise<void> {
    this.isClosed = true;
    await new Promise<void>((resolve) => {
      this.onIdle = resolve;
      this.dispatch();
    });
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private dispatch(): void {
    while (!this.isClosed && this.waiting[0]) {
      const thread = this.freeThread();
      if (!thread) return;
      thread.worker.postMessage(this.waiting[0].job);
      thread.sent.push(...this.waiting.splice(0, 1));
    }
    if ([...this.threads].every(({ sent }) => sent.length === 0)) this.onIdle?.();
  }

  private freeThread(): Thread | undefined {
    if (this.threads.size < Math.min(MOST_THREADS, availableParallelism())) return this.newThread();
    const [freest] = [...this.threads].sort((a, b) => a.sent.length - b.sent.length);
    return freest && freest.sent.length < JOBS_PER_THREAD ? freest : undefined;
  }

  private newThread(): Thread {
    const worker = new Worker(packagePath('dist/node/typst-worker.js'), {
      workerData: this.setup,
      // The host's own flags, such as --input-type, may not suit a file.
      execArgv: [],
      // A small nursery is swept often, which frees each PDF soon after it has been passed on.
      resourceLimits: { maxYoungGenerationSizeMb: 1 },
    });
    const thread: Thread = { worker, sent: [] };
    worker.on('message', (reply: Reply) => {
      const asked = thread.sent.shift();
      if ('refusal' in reply) asked?.reject(new InputError(reply.refusal));
      else asked?.resolve(reply);
      this.dispatch();
    });
    worker.on('error', (error) => {
      this.threads.delete(thread);
      for (const { reject } of thread.sent) reject(error);
      this.dispatch();
    });
    this.threads.add(thread);
    return thread;
  }
}
