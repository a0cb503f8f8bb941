import { strFromU8, unzipSync, unzlibSync } from 'fflate';
import { type Page, USUAL_PAGE } from '../../paper/render/page.js';
import type { Sheet } from '../../paper/sheets/record.js';
import type { Folder } from '../folder/folder.js';
import type { Format } from '../generate/formats.js';

// Release 1.1 kept no settings, so only a folder's sheets show how a late student's should be printed.

export interface SheetFile {
  readonly sheet: Sheet;
  readonly format: Format;
  readonly path: string;
}

/** A file that cannot be unpacked shows nothing. */
function unpacked(unpack: () => Uint8Array[]): string {
  try {
    return unpack()
      .map((bytes) => strFromU8(bytes, true))
      .join('');
  } catch {
    return '';
  }
}

function pdfText(bytes: Uint8Array): string {
  const text = strFromU8(bytes, true);
  const streams = Array.from(text.matchAll(/(?<!end)stream\r?\n/g), ({ index, 0: keyword }) => {
    const start = index + keyword.length;
    return unpacked(() => [unzlibSync(bytes.subarray(start, text.indexOf('\nendstream', start)))]);
  });
  return text + streams.join('');
}

interface Signs {
  readonly textOf: (bytes: Uint8Array) => string;
  readonly letter: RegExp;
  readonly large: RegExp;
}

/** What the bundled layouts write for US letter and for large print. Markdown has neither. */
const SIGNS: Readonly<Partial<Record<Format, Signs>>> = {
  html: { textOf: strFromU8, letter: /@page \{ size: letter/, large: /body \{ font-size: 18pt/ },
  tex: { textOf: strFromU8, letter: /\[letterpaper/, large: /fontsize=18pt/ },
  pdf: { textOf: pdfText, letter: /MediaBox ?\[0 0 612 792\]/, large: / 19\.5 Tf/ },
  docx: {
    textOf: (bytes) => unpacked(() => Object.values(unzipSync(bytes))),
    letter: /<w:pgSz w:w="12240"/,
    large: /<w:rPrDefault>(?:(?!<\/w:rPrDefault>).)*w:val="36"/,
  },
};

/** The paper and type size of a sheet whose student has no need of large print. */
export async function pageShownBy(folder: Folder, files: readonly SheetFile[]): Promise<Page> {
  const telling = files.filter(({ format }) => SIGNS[format]);
  const usual = telling.find(({ sheet }) => !sheet.student?.needs?.largePrint);
  const file = usual ?? telling[0];
  const [signs, bytes] = file ? [SIGNS[file.format], await folder.read(file.path)] : [];
  if (!signs || !bytes) return USUAL_PAGE;
  const text = signs.textOf(bytes);
  return {
    paper: signs.letter.test(text) ? 'letter' : 'a4',
    largePrint: usual !== undefined && signs.large.test(text),
  };
}
