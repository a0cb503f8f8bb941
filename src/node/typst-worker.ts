import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../core/message/input-error.js';
import { jobRunner } from '../workflow/typeset-job.js';
import type { Job, Typeset } from '../workflow/typesetter.js';
import { type CompilerSetup, typstCompiler } from './typst-compiler.js';

export type Reply = Typeset | { readonly refusal: string };

const run = jobRunner(typstCompiler(workerData as CompilerSetup));

function replyTo(job: Job): Reply {
  try {
    return run(job);
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(replyTo(job)));
