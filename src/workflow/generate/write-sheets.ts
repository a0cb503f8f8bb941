import { sheetDocument } from '../../paper/document/sheet-document.js';
import type { Progress } from '../../core/message/progress.js';
import { contentsOfPlan } from '../../student/practice/contents.js';
import { keyPage, keyRow } from '../../paper/render/compact-key.js';
import { fileNamer } from '../../paper/sheets/file-names.js';
import type { Dealt, Issuing } from '../../paper/sheets/issue.js';
import { labelsOf } from '../../paper/sheets/issued.js';
import { kindOf, type RecordedKind } from '../../paper/sheets/kind.js';
import type { Plan } from '../../paper/sheets/plan.js';
import { practicePage } from '../practice-page.js';
import { type Format, FORMATS } from './formats.js';
import type { OutputOptions, SheetFiles } from './output.js';

interface Written {
  /** Every answer that any sheet asks for. */
  readonly labels: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * Writes each sheet, and its solutions, in each format; the practice page, if they are for practice; and in
 * an exam's folder, its compact key.
 */
export async function writeSheets(
  paper: Plan & RecordedKind,
  { count, sheets }: Pick<Issuing, 'count' | 'sheets'>,
  formats: readonly Format[],
  options: OutputOptions,
  progress?: Progress,
): Promise<Written> {
  if (kindOf(paper) === 'practice')
    await options.write('sheets/practice.html', practicePage(contentsOfPlan(paper), options.templates));
  const outputs = await Promise.all(formats.map((format) => FORMATS[format](options)));
  const nameOf = fileNamer((await options.folder?.list('sheets'))?.map(({ name }) => name));
  const labels = new Set<string>();
  const warnings: string[] = [];
  const keyRows: string[] | undefined = paper.exam && options.folder ? [] : undefined;

  function filesFor(dealt: Dealt): SheetFiles {
    const { sheet } = dealt;
    const questions = dealt.questions();
    for (const label of labelsOf(questions)) labels.add(label);
    keyRows?.push(keyRow(sheet, questions));
    return {
      name: nameOf(sheet.student?.id ?? sheet.id, sheet.id),
      sheet: sheetDocument(paper, sheet, questions, false),
      solution: sheetDocument(paper, sheet, questions, true),
      answerSheet: options.answerSheets?.(sheet.id, questions),
    };
  }

  try {
    let done = 0;
    for (const dealt of sheets) {
      const files = filesFor(dealt);
      for (const output of outputs) await output.add(files);
      progress?.(++done, count);
    }
    for (const output of outputs) warnings.push(...((await output.finish?.()) ?? []));
  } finally {
    for (const output of outputs) await output.close?.();
  }
  if (keyRows) await options.write('key.html', keyPage(paper.heading.title, keyRows, options.templates));
  return { labels: [...labels], warnings };
}
