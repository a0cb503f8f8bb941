import { validate } from '../../../paper/validate/validate.js';
import { classInZip, zipOfClass } from '../class/zip.js';
import { DESK_JOBS } from '../desk/jobs.js';
import { SCAN_JOBS } from '../scan/jobs.js';
import { SET_JOBS } from '../set/jobs.js';
import { TERM_JOBS } from '../term/jobs.js';
import type { Context } from './context.js';
import { sampleClass } from './sample-class.js';

/** What a worker can do. A job's input and result are copied between threads, so they must be plain data or files. */
export const JOBS = {
  sample: sampleClass,
  zip: ({ files }: Context, name: string) => zipOfClass(name, files),
  unzip: (_: Context, zip: File) => classInZip(zip),
  validate: ({ bank }: Context, id: string) => validate(bank, id),
  ...SET_JOBS,
  ...DESK_JOBS,
  ...SCAN_JOBS,
  ...TERM_JOBS,
} as const satisfies Record<string, (context: Context, input: never) => unknown>;

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
