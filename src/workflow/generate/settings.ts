import { ROSTER_USES, type RosterMapping } from '../../class/students/roster-columns.js';
import { StoredFormat } from '../../core/stored/format.js';
import { BOOLEAN, listOf, object, oneOf, optional, TEXT } from '../../core/stored/schema.js';
import { type Page, PAPER_SIZES, USUAL_PAGE } from '../../paper/render/page.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import { type Format, isFormat } from './formats.js';
import { volumesIn } from './volumes.js';

export const SETTINGS = 'sheet-settings.json';

/** How a folder's sheets were last written, and its roster read. None of it bears on anyone's numbers. */
export interface Settings extends Page {
  readonly formats: readonly Format[];
  readonly mappings: readonly RosterMapping[];
}

export const SETTINGS_FORMAT: StoredFormat<Settings> = new StoredFormat(
  object<Settings>({
    formats: listOf(oneOf('html', 'pdf', 'md', 'tex', 'docx')),
    paper: oneOf(...PAPER_SIZES),
    largePrint: BOOLEAN,
    url: optional(TEXT),
    mappings: listOf(object<RosterMapping>({ heading: TEXT, use: oneOf(...ROSTER_USES) })),
  }),
);

/** The file may have been edited, and only a web address may become a link. */
export async function rememberedUrl(folder: Folder): Promise<string | undefined> {
  const url = (await readIfWhole(folder, SETTINGS, SETTINGS_FORMAT))?.url;
  return url && /^https?:\/\//.test(url) ? url : undefined;
}

export interface Remembered extends Settings {
  /** The formats in which the folder holds sheets. Every run writes these, so that none goes out of date. */
  readonly held: readonly Format[];
}

const USUAL: Remembered = { ...USUAL_PAGE, formats: ['html'], mappings: [], held: [] };

/** A folder that has no settings is judged by its sheets. */
export async function readSettings(folder: Folder, record: SheetRecord | undefined): Promise<Remembered> {
  if (!record) return USUAL;
  const { sheetFiles, pageShownBy } = await import('./held-sheets.js');
  const files = await sheetFiles(folder, record);
  const bound = (await volumesIn(folder)).length > 0 ? ['pdf'] : [];
  const held = [...new Set([...files.map(({ format }) => format), ...bound])].filter(isFormat);
  const stored = await readIfWhole(folder, SETTINGS, SETTINGS_FORMAT);
  if (stored) return { ...stored, held };
  return { ...USUAL, ...(await pageShownBy(folder, files)), ...(held.length > 0 && { formats: held }), held };
}
