import { readdirSync } from 'node:fs';
import { InputError } from '../message/input-error.js';
import { listed, quoted } from '../message/phrase.js';
import type { Templates } from '../render/layout.js';
import { type Page, PAPER_SIZES, practiceAddress } from '../render/page.js';
import { openTemplates } from './templates.js';

/** How the sheets should look, as it was asked for. */
export interface PrintOptions {
  readonly paper?: string;
  readonly largePrint?: boolean;
  /** Where the practice page is published. */
  readonly url?: string;
  /** A folder whose files replace the bundled templates of the same names. */
  readonly templates?: string;
  /** Folders of fonts for PDF, beside those that are bundled or installed. */
  readonly fonts?: readonly string[];
}

/** The same, checked. */
export interface Printing {
  readonly page: Page;
  readonly templates: Templates;
  readonly templateFolder?: string;
  readonly fontFolders: readonly string[];
}

function paperNamed(name: string): Page['paper'] {
  const paper = PAPER_SIZES.find((size) => size === name.trim().toLowerCase());
  if (paper) return paper;
  throw new InputError(`there is no paper size ${quoted(name)}; use ${listed(PAPER_SIZES, 'or')}`);
}

function checkFonts(folder: string): void {
  if (readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((name) => /\.[ot]t[fc]$/i.test(name)))
    return;
  throw new InputError(`${folder}: there is no font here; put .ttf, .otf or .ttc files in it`);
}

export function printingOf(
  options: PrintOptions,
  isExam: boolean,
): Printing & { readonly warnings: readonly string[] } {
  const { paper = 'a4', largePrint = false, fonts: fontFolders = [] } = options;
  const url = options.url === undefined ? undefined : practiceAddress(options.url);
  const { templates, warnings } = openTemplates(options.templates);
  fontFolders.forEach(checkFonts);
  if (isExam && url)
    warnings.push('--url is ignored: an exam has no question codes, and so no links to practice');
  const page = { paper: paperNamed(paper), largePrint, url };
  return { page, templates, templateFolder: options.templates, fontFolders, warnings };
}
