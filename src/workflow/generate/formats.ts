import type { SheetDocument } from '../../paper/document/document.js';
import { InputError } from '../../core/message/input-error.js';
import { listed, quoted } from '../../core/message/phrase.js';
import type { Write } from '../folder/change.js';
import type { Contents } from '../folder/folder.js';
import type { Output, OutputOptions } from './output.js';

function plainOutput(extension: string, writer: (sheet: SheetDocument) => Contents, write: Write): Output {
  return {
    async add({ name, sheet, solution }) {
      await write(`sheets/${name}.${extension}`, writer(sheet));
      await write(`solutions/${name}.${extension}`, writer(solution));
    },
  };
}

/** Each format's code is loaded only if it is asked for. */
export const FORMATS = {
  html: async ({ templates, page, write }) =>
    plainOutput('html', (await import('../../paper/render/html.js')).htmlWriter(templates, page), write),
  pdf: async (options) => (await import('./pdf-output.js')).pdfOutput(options),
  md: async ({ templates, page, write }) =>
    plainOutput(
      'md',
      (await import('../../paper/render/markdown.js')).markdownWriter(templates, page),
      write,
    ),
  tex: async (options) => (await import('./tex-output.js')).texOutput(options),
  docx: async ({ page, write }) =>
    plainOutput('docx', (await import('../../paper/render/docx/docx.js')).docxWriter(page), write),
} as const satisfies Record<string, (options: OutputOptions) => Promise<Output>>;

export type Format = keyof typeof FORMATS;

export const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);

export function formatsNamed(names: readonly string[]): Format[] {
  return [...new Set(names.map((name) => name.trim().toLowerCase()))].map((name) => {
    if (isFormat(name)) return name;
    throw new InputError(`there is no format ${quoted(name)}; use ${listed(Object.keys(FORMATS), 'or')}`);
  });
}
