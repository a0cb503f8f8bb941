import { describe, expect, it } from 'vitest';
import { layOut, withoutRoom } from '../../../../src/class/intake/scan/lay-out.js';
import { boxesOf } from '../../../../src/class/intake/scan/layout.js';
import { beginIssue } from '../../../../src/paper/sheets/issue.js';
import { planOf } from '../../../../src/paper/sheets/plan.js';
import { memoryFolder } from '../../../../src/workflow/folder/memory-folder.js';
import { generate } from '../../../../src/workflow/generate/generate.js';
import { bank as bundled } from '../../../support/bank.js';
import { workspace } from '../../../support/cli.js';
import { tools } from '../../../support/paper/exam.js';
import { itReadsPdf, pdfPages } from '../../../support/pdf.js';
import { questionOf } from '../../../support/problems.js';
import { bank, issuedQuiz } from './quiz.js';

const quiz = await issuedQuiz();
const asked = { bank, names: ['rates'], recipients: 1, exam: true, formats: ['pdf'] };
const paper = { seed: '', heading: {}, problems: [] };

describe('answer sheets', () => {
  itReadsPdf('follow their questions in print.pdf, each on a leaf of its own', () => {
    const here = workspace({
      'print.pdf': quiz.issued.get('print.pdf'),
      's02.pdf': quiz.issued.get('answer-sheets/s02.pdf'),
    });
    const pages = pdfPages(here.path('print.pdf'));
    const each = pages.length / 3;
    expect(each % 2).toBe(0);
    for (const [index, { id, student }] of quiz.sheets.entries()) {
      expect(pages[index * each]).toContain('Write every answer on the answer sheet');
      expect(pages[(index + 1) * each - 2]).toMatch(
        new RegExp(`Answer sheet, page 1 of 1 Sheet ${id}.*${student.id}`),
      );
      expect(pages[(index + 1) * each - 1].trim()).toBe('');
    }
    expect(pdfPages(here.path('s02.pdf'))).toEqual([pages[2 * each - 2]]);
  });

  it('give 0.667, 1000 and -12.5 the same boxes before the point', () => {
    const shapes = ['1a', '1d', '1e']
      .map(quiz.place)
      .map(({ minus, whole, decimals }) => [minus[0], whole.length, decimals.length]);
    expect(shapes).toEqual([
      [43, 5, 3],
      [43, 5, 0],
      [43, 5, 1],
    ]);
  });

  it('do not tell the size of an answer that is asked to significant figures', () => {
    const question = questionOf({ parts: ['0.000855', '85.5'].map((answer) => ({ answer, figures: 3 })) });
    expect(layOut(paper, [[question]], 'a4').answers.map(({ decimals }) => decimals.length)).toEqual([7, 7]);
  });

  it.each(['a4', 'letter'])('keep every box of a long paper on an %s page, and apart', (size) => {
    const { sheets } = beginIssue(planOf(bundled, ['mock-exam'], 'x'), {
      seed: 'x',
      exam: true,
      recipients: 1,
    });
    const layout = layOut(
      paper,
      Array.from(sheets, ({ questions }) => questions()),
      size,
    );
    expect(layout.pages).toBeGreaterThan(1);
    const boxes = layout.answers.flatMap((place) => boxesOf(place).map((box) => [place.page, ...box]));
    for (const [index, [page, x, y, width, height]] of boxes.entries()) {
      expect(x + width < layout.corners[2][0] && y + height < layout.corners[2][1] - 4).toBe(true);
      const overlaps = ([other, u, v, w, h]) =>
        other === page && u < x + width && x < u + w && v < y + height && y < v + h;
      expect(boxes.slice(index + 1).filter(overlaps)).toEqual([]);
    }
  });

  it('keep their layout for a late student, who gets one without the flag', async () => {
    const here = quiz.copy();
    const recipients = ['s01', 's02', 's03', 's04'].map((id) => ({ id }));
    await generate(here.folder, tools, { ...asked, recipients, paper: 'letter' });
    expect(here.files.get('answer-sheets/layout.json')).toEqual(quiz.issued.get('answer-sheets/layout.json'));
    expect(here.files.has('answer-sheets/s04.pdf')).toBe(true);
    expect(withoutRoom(quiz.layout, [questionOf({ parts: [{ answer: '123456.5' }] })])).toEqual(['1a']);
  });

  it.each([{ exam: false }, { formats: ['html'] }])('are refused with %o', async (options) => {
    await expect(
      generate(memoryFolder(), tools, { ...asked, answerSheet: true, ...options }),
    ).rejects.toThrow('with --exam --format pdf');
  });
});

it('writes a compact key with any exam, and with nothing else', async () => {
  const [exam, practice] = [new Map(), new Map()];
  const options = { ...asked, formats: ['md'], recipients: [{ id: '<s01>' }] };
  await generate(memoryFolder(exam), tools, options);
  await generate(memoryFolder(practice), tools, { ...options, exam: false });
  // A single ratio has no band; F1 from rounded precision and recall may be a unit out.
  expect(new TextDecoder().decode(exam.get('key.html')).replace(/<[^>]+>/g, '')).toContain(
    '&lt;s01&gt;1a 0.667 1b 0.800 1c 0.726 to 0.728 1d 1000 1e −12.5 1f B 1g A, C\n',
  );
  expect(practice.has('key.html')).toBe(false);
});
