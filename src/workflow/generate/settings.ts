import { ROSTER_USES, type RosterMapping } from '../../class/students/roster-columns.js';
import { StoredFormat } from '../../core/stored/format.js';
import { BOOLEAN, listOf, object, oneOf, optional, TEXT } from '../../core/stored/schema.js';
import { type Page, PAPER_SIZES, USUAL_PAGE } from '../../paper/render/page.js';
import { fileNamer } from '../../paper/sheets/file-names.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import { type Format, FORMATS, isFormat } from './formats.js';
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

/** The files in `sheets/` that are people's own do not count. */
async function formatsHeld(folder: Folder, { sheets }: SheetRecord): Promise<Format[]> {
  const names = new Set((await folder.list('sheets')).map(({ name }) => name));
  const nameOf = fileNamer([...names]);
  const stems = sheets.map(({ id, student }) => nameOf(student?.id ?? id, id));
  const isBound = (await volumesIn(folder)).length > 0;
  return Object.keys(FORMATS)
    .filter(isFormat)
    .filter(
      (format) => (format === 'pdf' && isBound) || stems.some((stem) => names.has(`${stem}.${format}`)),
    );
}

export async function readSettings(folder: Folder, record: SheetRecord | undefined): Promise<Remembered> {
  if (!record) return USUAL;
  const held = await formatsHeld(folder, record);
  const stored = await readIfWhole(folder, SETTINGS, SETTINGS_FORMAT);
  return { ...USUAL, ...(held.length > 0 && { formats: held }), ...stored, held };
}
