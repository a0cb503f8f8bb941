import { sheetDocument } from '../document/sheet-document.js';
import type { Problem } from '../problem/problem.js';
import { fileNamer } from '../sheets/file-names.js';
import { labelsOf, questionsOf } from '../sheets/issued.js';
import type { SheetRecord } from '../sheets/record.js';
import { contentsOfPlan } from '../web/contents.js';
import { type Format, FORMATS, type OutputOptions } from './formats.js';
import { practicePage } from './practice-page.js';

export interface Written {
  /** Every answer that any sheet asks for. */
  readonly labels: readonly string[];
  readonly warnings: readonly string[];
}

/** Writes each sheet of a record, and its solutions, in each format; and the practice page, unless it is an exam. */
export async function writeSheets(
  record: SheetRecord,
  problems: readonly Problem[],
  formats: readonly Format[],
  options: OutputOptions,
  progress?: (done: number, total: number) => void,
): Promise<Written> {
  const { heading, exam } = record;
  if (!exam) options.write('sheets/practice.html', practicePage(contentsOfPlan({ heading, problems })));
  const outputs = await Promise.all(formats.map((format) => FORMATS[format](options)));
  const nameOf = fileNamer();
  const labels = new Set<string>();
  const warnings: string[] = [];
  try {
    for (const [index, sheet] of record.sheets.entries()) {
      const questions = questionsOf(sheet, problems);
      for (const label of labelsOf(questions)) labels.add(label);
      const files = {
        name: nameOf(sheet.student?.id ?? sheet.id, sheet.id),
        sheet: sheetDocument(record, sheet, questions, false),
        solution: sheetDocument(record, sheet, questions, true),
      };
      for (const output of outputs) await output.add(files);
      progress?.(index + 1, record.sheets.length);
    }
    for (const output of outputs) warnings.push(...((await output.finish?.()) ?? []));
  } finally {
    for (const output of outputs) await output.close?.();
  }
  return { labels: [...labels], warnings };
}
