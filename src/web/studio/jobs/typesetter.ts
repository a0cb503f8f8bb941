import { InputError } from '../../../core/message/input-error.js';
import type { Job, Typeset, Typesetter } from '../../../workflow/typesetter.js';
import type { Reply, Setup } from './typst-worker.js';
import { startWorker, stopWorker } from './workers.js';

const THREADS = 2;
/**
 * This build of Typst never forgets what it has laid out, about 14 MB for each student, and WebAssembly has 4 GB
 * at most. So a thread that has grown past this is replaced.
 */
const MOST_BYTES = 300_000_000;

interface Waiting {
  readonly job: Job;
  readonly resolve: (typeset: Typeset) => void;
  readonly reject: (error: unknown) => void;
}

function ask(worker: Worker, job: Job): Promise<Reply> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
    worker.onerror = ({ message }) => resolve({ fault: message });
    worker.postMessage(job);
  });
}

/** Typst on threads of its own, made from `script`. They end with the job's worker, if that is cancelled. */
export function typstThreads(script: Blob, setup: Setup): Typesetter {
  const address = URL.createObjectURL(script);
  const waiting: Waiting[] = [];
  const idle: Worker[] = [];
  const running = new Set<Promise<void>>();
  let isClosed = false;

  function newWorker(): Worker {
    const worker = startWorker(address, 'typst');
    worker.postMessage(setup);
    return worker;
  }

  async function run({ job, resolve, reject }: Waiting): Promise<void> {
    const worker = idle.pop() ?? newWorker();
    const reply = await ask(worker, job);
    if ('fault' in reply || reply.memoryBytes > MOST_BYTES) stopWorker(worker);
    else idle.push(worker);
    if ('fault' in reply) reject(new InputError(`the PDF cannot be written (${reply.fault})`));
    else resolve(reply.typeset);
  }

  function dispatch(): void {
    const next = !isClosed && running.size < THREADS && waiting.shift();
    if (!next) return;
    const done = run(next)
      .catch(next.reject)
      .finally(() => {
        running.delete(done);
        dispatch();
      });
    running.add(done);
  }

  return {
    typeset: (job) =>
      new Promise((resolve, reject) => {
        waiting.push({ job, resolve, reject });
        dispatch();
      }),
    toAdd: (font) => `add ${font} under “Add late students, or another format”`,
    async close() {
      isClosed = true;
      await Promise.all(running);
      for (const worker of idle) stopWorker(worker);
      URL.revokeObjectURL(address);
    },
  };
}
