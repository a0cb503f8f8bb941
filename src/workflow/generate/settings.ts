import { ROSTER_USES, type RosterMapping } from '../../class/students/roster-columns.js';
import { StoredFormat } from '../../core/stored/format.js';
import { BOOLEAN, listOf, object, oneOf, optional, TEXT } from '../../core/stored/schema.js';
import { type Page, PAPER_SIZES, USUAL_PAGE } from '../../paper/render/page.js';
import { fileNamer } from '../../paper/sheets/file-names.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Folder, readIfWhole } from '../folder/folder.js';
import type { SheetFile } from '../migrate/old-page.js';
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
async function sheetFiles(folder: Folder, { sheets }: SheetRecord): Promise<SheetFile[]> {
  const names = new Set((await folder.list('sheets')).map(({ name }) => name));
  const nameOf = fileNamer([...names]);
  const formats = Object.keys(FORMATS).filter(isFormat);
  return sheets.flatMap((sheet) => {
    const stem = nameOf(sheet.student?.id ?? sheet.id, sheet.id);
    return formats
      .filter((format) => names.has(`${stem}.${format}`))
      .map((format) => ({ sheet, format, path: `sheets/${stem}.${format}` }));
  });
}

export async function readSettings(folder: Folder, record: SheetRecord | undefined): Promise<Remembered> {
  if (!record) return USUAL;
  const files = await sheetFiles(folder, record);
  const bound: Format[] = (await volumesIn(folder)).length > 0 ? ['pdf'] : [];
  const held = [...new Set([...files.map(({ format }) => format), ...bound])];
  const stored = await readIfWhole(folder, SETTINGS, SETTINGS_FORMAT);
  if (stored) return { ...stored, held };
  const { pageShownBy } = await import('../migrate/old-page.js');
  return { ...USUAL, ...(await pageShownBy(folder, files)), ...(held.length > 0 && { formats: held }), held };
}
