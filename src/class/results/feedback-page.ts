import type { Cell, Table } from '../../paper/document/blocks.js';
import type { PartDocument } from '../../paper/document/document.js';
import { marksPhrase, questionDocument } from '../../paper/document/question-document.js';
import { VERDICT_WORDS } from '../../core/marking/mark.js';
import { marksText, outOf, totalOf } from '../../core/marking/result.js';
import { listed } from '../../core/message/phrase.js';
import { type Exact, isNegative, isZero } from '../../core/number/exact.js';
import { inlinesHtml, scriptlessHtml } from '../../paper/render/html-blocks.js';
import type { Templates } from '../../paper/render/layout.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import { adjustmentMarks, countedMarks, scriptMaximum, scriptTotal } from '../adjustments.js';
import {
  awaitsMarking,
  isUnmarked,
  type MarkedClass,
  needsCheck,
  type Script,
  type ScriptMark,
} from '../marked.js';
import { anotherFinder } from './another.js';
import { pageWriter } from './page.js';
import { marksByPart } from './parts.js';
import { maximumOf, scaledTotal } from './scale.js';

const OVERRIDES = {
  marks: 'Marked by your instructor',
  full: 'Given full marks by your instructor',
  void: 'Not counted in your total',
} as const;

function scoreOf(marks: readonly ScriptMark[], total: Exact = totalOf(marks)): string {
  const earned = marks.every(isUnmarked) ? '–' : marksText(total);
  return `${earned} / ${marksText(outOf(marks))}`;
}

function questionScore(marks: readonly ScriptMark[]): string {
  const leftOut = marks[0]?.leftOut;
  if (leftOut === 'unchosen') return 'Not chosen';
  return leftOut ? `${scoreOf(marks)}, not counted` : scoreOf(marks);
}

function toneOf(mark: ScriptMark): string {
  if (isUnmarked(mark) || isZero(mark.outOf) || mark.leftOut === 'unchosen') return 'open';
  return mark.marks.gte(mark.outOf) ? 'full' : mark.marks.gt(0) ? 'some' : 'none';
}

const hasLostMarks = (mark: ScriptMark): boolean => ['some', 'none'].includes(toneOf(mark));

/** The grader's reason, unless it only repeats the verdict or the instructor's marks contradict it. */
function reasonFor(mark: ScriptMark): string {
  const { verdict, feedback, remark, override } = mark;
  const stands =
    !override || (['incorrect', 'imprecise', 'method'].includes(verdict) && mark.marks.lt(mark.outOf));
  if (!stands || verdict === 'blank' || verdict === 'unmarked') return '';
  return remark ?? feedback;
}

function answerView(mark: ScriptMark, isCell: boolean): object {
  const { label, given, verdict, override, handwriting } = mark;
  return {
    cell: isCell && { label, score: scoreOf([mark]) },
    given: verdict === 'unmarked' && handwriting?.picture ? '' : given.trim(),
    picture: handwriting?.picture,
    isUnchecked: needsCheck(mark),
    isWritten: verdict === 'unmarked',
    tone: toneOf(mark),
    verdict: override ? OVERRIDES[override.kind] : mark.isMoot ? OVERRIDES.void : VERDICT_WORDS[verdict],
    reason: reasonFor(mark),
    note: override?.note,
  };
}

const SIGNS: Readonly<Record<string, string>> = { full: '✓', none: '✗' };

/** The part's table as the student filled it in. */
function ownGrid(table: Table, marks: readonly ScriptMark[]): Table {
  const filled = (cell: Cell): Cell => {
    const mark = marks.find(({ label }) => label === cell.blank?.name);
    if (!cell.blank || !mark) return cell;
    const key = `${mark.given.trim() || '–'} ${SIGNS[toneOf(mark)] ?? `(${scoreOf([mark])})`}`;
    return { ...cell, blank: { ...cell.blank, key } };
  };
  return { ...table, caption: 'Your answer', rows: table.rows.map((row) => row.map(filled)) };
}

/** The grid says all that there is to say of a cell that is plainly right, or blank. */
const needsWords = (mark: ScriptMark): boolean =>
  Boolean(mark.override ?? mark.handwriting) ||
  reasonFor(mark) !== '' ||
  !['correct', 'blank'].includes(mark.verdict);

function partView(
  { label, prompt, form, response, solution }: PartDocument,
  marks: readonly ScriptMark[],
): object {
  return {
    label,
    form,
    prompt: scriptlessHtml(prompt),
    options:
      response.kind === 'choice' &&
      response.options.map(({ letter, content }) => ({ letter, html: inlinesHtml(content) })),
    score: scoreOf(marks),
    grid: response.kind === 'table' && scriptlessHtml([ownGrid(response.table, marks)]),
    answers: marks
      .filter((mark) => response.kind !== 'table' || needsWords(mark))
      .map((mark) => answerView(mark, response.kind === 'table')),
    solution: scriptlessHtml(response.kind === 'table' ? [response.table, ...solution] : solution),
  };
}

const signed = (marks: Exact): string => (isNegative(marks) ? '−' : '+') + marksText(marks.abs());

function adjustmentsView(script: Script): object | undefined {
  const { adjustments } = script;
  const earned = totalOf(countedMarks(script));
  return (
    adjustments && {
      earned: marksText(earned),
      items: adjustments.map((each) => {
        const [{ amount, isPercentage, note }, marks] = [each, adjustmentMarks(each, script)];
        return {
          amount: signed(amount) + (isPercentage ? '%' : ''),
          isPercentage,
          marks: (isPercentage || !marks.equals(amount)) && signed(marks),
          note,
        };
      }),
    }
  );
}

function labelsOf(marks: readonly ScriptMark[]): string | false {
  return marks.length > 0 && listed([...marksByPart(marks).keys()], 'and');
}

/** Which answers do not count, and what the gradebook shows if others in the class had more to answer. */
function voidView(script: Script, maximum: Exact): object | false {
  const labels = labelsOf(countedMarks(script).filter(({ override }) => override?.kind === 'void'));
  const scaled = scriptMaximum(script).equals(maximum) ? undefined : scaledTotal(script, maximum);
  return labels !== false && { labels, scaled: scaled && `${marksText(scaled)} / ${marksText(maximum)}` };
}

/** Writes a page to hand back. It takes nothing from other scripts but what the paper is out of. */
export function feedbackWriter(marked: MarkedClass, templates: Templates): (script: Script) => string {
  const { record, problems, scripts, entries } = marked;
  const anotherLike = anotherFinder(marked);
  const page = pageWriter(templates, 'feedback', ['blocks.css', 'sheet.css', 'results.css']);
  const maximum = maximumOf(scripts);
  const statuses = new Map(entries.map(({ script, status }) => [script, status]));
  return (script) => {
    const { student, sheet, marks } = script;
    const byPart = marksByPart(marks);
    const questions = questionsOf(sheet, problems).map((question, index) => {
      const number = index + 1;
      const options = { number, solutions: true, withCode: false, withMistakes: false };
      const { title, stem, parts } = questionDocument(question, options);
      const marksOf = (part: PartDocument): ScriptMark[] => byPart.get(`${number}${part.label}`) ?? [];
      return {
        number,
        title,
        stem: scriptlessHtml(stem),
        score: questionScore(parts.flatMap(marksOf)),
        parts: parts.map((part) => partView(part, marksOf(part))),
        another: parts.flatMap(marksOf).some(hasLostMarks) && anotherLike(question.problem),
      };
    });
    const waiting = marks.filter(isUnmarked).filter(awaitsMarking);
    const unreadable = labelsOf(marks.filter((mark) => awaitsMarking(mark) && !isUnmarked(mark)));
    return page({
      title: record.heading.title,
      course: record.heading.course,
      student: student.id === sheet.id ? undefined : { id: student.id, name: student.name },
      sheet: sheet.id,
      score: scoreOf(countedMarks(script), scriptTotal(script)),
      adjustments: adjustmentsView(script),
      waiting: waiting.length > 0 && marksPhrase(outOf(waiting)),
      isScanned: marks.some(({ handwriting }) => handwriting),
      isUnchecked: marks.some(needsCheck),
      isProvisional: statuses.get(script) === 'held',
      isExcused: statuses.get(script) === 'excused',
      unreadable,
      voided: voidView(script, maximum),
      questions,
    });
  };
}
