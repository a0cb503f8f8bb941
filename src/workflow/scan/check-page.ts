import { pageWriter } from '../../class/results/page.js';
import type { Templates } from '../../paper/render/layout.js';
import { fieldsIn, type ScannedScript } from '../../class/intake/scan/scripts.js';
import { isRead } from '../../class/intake/scan/stack.js';
import type { Folder } from '../folder/folder.js';
import { BLANKS } from './account.js';
import { CHECKS, pagePath } from './paths.js';
import { picturesOf, type Scans } from './scans.js';

/** Each doubtful picture beside its reading, and each written answer. It is for a folder one below the class's. */
export async function checkPage(
  folder: Folder,
  templates: Templates,
  { record, stack }: Scans,
  scripts: readonly ScannedScript[],
): Promise<string> {
  const link = (id: string | undefined): string | undefined => id && `../${pagePath(id)}`;
  const doubts: object[] = [];
  const blanks = { faint: [] as object[], vanished: [] as object[] };
  const written = new Map<string, object[]>();
  for (const script of scripts) {
    const pictures = await picturesOf(folder, script);
    const whose = { sheet: script.sheet.id, student: script.sheet.student?.id };
    for (const { label, kind, read, doubt, blank, pageId } of fieldsIn(script)) {
      const view = { ...whose, label, read, doubt, picture: pictures.get(label), page: link(pageId) };
      if (doubt) (blank ? blanks[blank] : doubts).push(view);
      else if (kind === 'written' && read !== '') written.set(label, [...(written.get(label) ?? []), view]);
    }
  }
  return pageWriter(templates, 'check', ['sheet.css', 'results.css'])({
    title: record.heading.title,
    course: record.heading.course,
    checks: CHECKS,
    unidentified: stack.flatMap((page) =>
      page.status === 'unidentified' ? [{ ...page, page: link(page.id) }] : [],
    ),
    doubts,
    blanks: BLANKS.flatMap(({ blank, ...words }) =>
      blanks[blank].length > 0 ? { ...words, answers: blanks[blank] } : [],
    ),
    moved: stack.flatMap((page) =>
      isRead(page) && page.isAssigned ? { ...page, picture: link(page.id) } : [],
    ),
    written: Array.from(written, ([label, answers]) => ({ label, answers })),
  });
}
