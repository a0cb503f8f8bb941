import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../message/input-error.js';
import { type CompilerSetup, typstCompiler } from './typst-compiler.js';

export interface Job {
  readonly sheets: readonly string[];
  readonly forPrinting: boolean;
  /** To be looked for in the fonts. */
  readonly characters: readonly string[];
}

export interface Typeset {
  readonly pdf: Uint8Array;
  readonly pages: number;
  /** Those of the job's characters that no font has. */
  readonly missing: readonly string[];
}

export type Reply = Typeset | { readonly refusal: string };

const compiler = typstCompiler(workerData as CompilerSetup);
const printable = new Map<string, boolean>();

function isMissing(character: string): boolean {
  if (!printable.has(character)) printable.set(character, compiler.canPrint(character));
  return !printable.get(character);
}

/** From the page tree, which comes first. Asking Typst would leave its document in memory until it was collected. */
function pagesIn(pdf: Uint8Array): number {
  return Number(
    /\/Type ?\/Pages\s*\/Count (\d+)/.exec(new TextDecoder().decode(pdf.subarray(0, 200)))?.[1] ?? 1,
  );
}

function replyTo({ sheets, forPrinting, characters }: Job): Reply {
  try {
    const pdf = compiler.pdf(sheets, forPrinting);
    return { pdf, pages: pagesIn(pdf), missing: characters.filter(isMissing) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(replyTo(job)));
