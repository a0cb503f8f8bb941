import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import type { JobTools } from '../workflow/job-tools.js';
import { packagePath } from './package.js';
import { newSeed } from './seed.js';
import { openTemplates } from './templates.js';

export interface JobToolsOptions {
  /** A folder whose files replace the bundled templates of the same names. */
  readonly templates?: string;
  /** Folders of fonts for PDF, beside those that are bundled or installed. */
  readonly fonts?: readonly string[];
}

function checkFonts(folder: string): void {
  if (readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) => /\.[ot]t[fc]$/i.test(name)))
    return;
  throw new InputError(`${folder}: there is no font here; put .ttf, .otf or .ttc files in it`);
}

/** This computer, with any warnings about the user's own templates. */
export function nodeTools(
  options: JobToolsOptions = {},
): JobTools & { readonly warnings: readonly string[] } {
  const { fonts = [] } = options;
  const { templates, warnings } = openTemplates(options.templates);
  fonts.forEach(checkFonts);
  return {
    templates,
    warnings,
    async openTypesetter(layouts) {
      const { TypstPool } = await import('./typst-pool.js');
      const root = resolve(options.templates ?? packagePath('templates'));
      return new TypstPool({ root, layouts, fontFolders: fonts.map((folder) => resolve(folder)) });
    },
    now: () => new Date(),
    timeZone: () => new Intl.DateTimeFormat().resolvedOptions().timeZone,
    newSeed,
  };
}
