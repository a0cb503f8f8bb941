import type { SheetDocument } from '../document/document.js';
import { InputError } from '../message/input-error.js';
import { listed, quoted } from '../message/phrase.js';
import type { SheetWriter } from '../render/layout.js';
import type { Printing } from './print-options.js';
import type { Remove, Write } from './staging.js';

/** One sheet, ready to write. `name` is its file name without an extension. */
interface SheetFiles {
  readonly name: string;
  readonly sheet: SheetDocument;
  readonly solution: SheetDocument;
}

/** Writes one format's files for a run of sheets. */
export interface Output {
  readonly add: (files: SheetFiles) => void | Promise<void>;
  /** Gives any warnings. */
  readonly finish?: () => Promise<readonly string[]> | readonly string[];
  /** Called at the end, however the run has gone. */
  readonly close?: () => Promise<void>;
}

export interface OutputOptions extends Printing {
  /** The folder as an earlier run left it, if the files are going into one. */
  readonly out?: string;
  /** How many sheets are to come. */
  readonly count: number;
  readonly write: Write;
  readonly remove: Remove;
}

function textOutput(extension: string, writer: SheetWriter, write: Write): Output {
  return {
    add({ name, sheet, solution }) {
      write(`sheets/${name}.${extension}`, writer(sheet));
      write(`solutions/${name}.${extension}`, writer(solution));
    },
  };
}

/** Each format's code is loaded only if it is asked for. */
export const FORMATS = {
  html: async ({ templates, page, write }) =>
    textOutput('html', (await import('../render/html.js')).htmlWriter(templates, page), write),
  pdf: async (options) => (await import('./pdf-output.js')).pdfOutput(options),
  md: async ({ templates, page, write }) =>
    textOutput('md', (await import('../render/markdown.js')).markdownWriter(templates, page), write),
  tex: async (options) => (await import('./tex-output.js')).texOutput(options),
} as const satisfies Record<string, (options: OutputOptions) => Promise<Output>>;

export type Format = keyof typeof FORMATS;

const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

export function formatsNamed(names: readonly string[]): Format[] {
  return [...new Set(names.map((name) => name.trim().toLowerCase()))].map((name) => {
    if (isFormat(name)) return name;
    throw new InputError(`there is no format ${quoted(name)}; use ${listed(Object.keys(FORMATS), 'or')}`);
  });
}
