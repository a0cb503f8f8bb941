import { marksText } from '../../core/marking/result.js';
import { capitalised, counted, countText, listed } from '../../core/message/phrase.js';
import { isZero } from '../../core/number/exact.js';
import type { Templates } from '../../paper/render/layout.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import { type Sheet, versionName } from '../../paper/sheets/record.js';
import {
  awaitsMarking,
  countWith,
  isUnmarked,
  type MarkedClass,
  needsCheck,
  type Script,
} from '../marked.js';
import { groupedBy } from '../grouped-by.js';
import { doubtsAbout, FEWEST_SCRIPTS } from './faulty-parts.js';
import { histogramOf } from './histogram.js';
import { findOtherSheets } from './other-sheets.js';
import { pageWriter } from './page.js';
import { analyseParts, type PartAnalysis } from './parts.js';
import { maximumOf, scaledTotal } from './scale.js';
import { percentText, statisticText, summaryOf } from './statistics.js';
import { commonestMistakes, hardestParts, type QuotedPart, quotedParts } from './teach-again.js';

const NONE = '–';

function totalsView(scripts: readonly Script[]): object | undefined {
  const maximum = maximumOf(scripts);
  const totals = scripts.flatMap((script) => scaledTotal(script, maximum) ?? []);
  const summary = summaryOf(totals.map((total) => total.valueOf()));
  if (!summary) return undefined;
  const figure = (name: string, value: number | undefined): object => ({
    name,
    value: value === undefined ? NONE : statisticText(value, 2).replace(/\.?0+$/, ''),
  });
  return {
    figures: [
      { ...figure('Mean', summary.mean), note: percentText(summary.mean / maximum.valueOf()) },
      figure('Median', summary.median),
      figure('Standard deviation', summary.deviation),
      figure('Lowest', summary.lowest),
      figure('Highest', summary.highest),
    ],
    maximum: marksText(maximum),
    ...histogramOf(totals, maximum),
  };
}

function outstanding(scripts: readonly Script[]): string {
  const waiting = scripts.flatMap(({ marks }) => marks.filter(awaitsMarking));
  const written = waiting.filter(isUnmarked).length;
  const unreadable = waiting.length - written;
  return listed(
    [
      ...(written > 0 ? [counted(written, 'written answer')] : []),
      ...(unreadable > 0 ? [counted(unreadable, 'unreadable answer')] : []),
    ],
    'and',
  );
}

function partView(part: QuotedPart): object {
  const { label, prompt, facility, discrimination, verdicts } = part;
  return {
    label,
    prompt,
    outOf: part.chosen > 0 ? marksText(part.outOf) : NONE,
    unscored:
      facility === undefined &&
      (part.chosen === 0 ? 'Not chosen' : isZero(part.outOf) ? 'Void' : 'Not yet marked'),
    facility: percentText(facility ?? 0),
    bar: Math.round(100 * Math.max(0, Math.min(1, facility ?? 0))),
    discrimination: discrimination === undefined ? NONE : statisticText(discrimination, 2),
    partly: part.marked < part.chosen && countText(part.marked),
    blank: countText(verdicts.get('blank') ?? 0),
  };
}

interface QuotedQuestion {
  readonly number: number;
  readonly title: string;
  readonly parts: readonly QuotedPart[];
}

function quotedQuestions(
  { scripts: [script], problems }: MarkedClass,
  parts: readonly PartAnalysis[],
): QuotedQuestion[] {
  return (script ? questionsOf(script.sheet, problems) : []).map((question, index) => ({
    number: index + 1,
    title: question.problem.title,
    parts: quotedParts(question, index + 1, parts),
  }));
}

function otherSheetsView(graded: MarkedClass): object[] {
  const found = findOtherSheets(graded);
  const moves = new Set(found.map(({ script, sheet }) => `${script.sheet.id} ${sheet.id}`));
  const users = groupedBy(graded.scripts, (script) => script.sheet.id);
  return found.map(({ script, sheet, questions, answered, fitOwn, fitOther }) => {
    const [user, ...others] = users.get(sheet.id) ?? [];
    const owner = sheet.student ?? (others.length === 0 ? user?.student : undefined);
    const noun = questions.length > 1 ? 'questions' : 'question';
    // A version is shared, so it points to nobody.
    const isShared = sheet.version !== undefined;
    const nameOf = ({ id, version }: Sheet): string => (version ? `version ${versionName(version)}` : id);
    return {
      student: script.student,
      own: nameOf(script.sheet),
      other: nameOf(sheet),
      owner: isShared || owner?.id === sheet.id ? undefined : owner,
      where: capitalised(`${noun} ${listed(questions.map(String), 'and')}`),
      fitOwn: `${fitOwn} of ${answered}`,
      fitOther: `${fitOther} of ${answered}`,
      isMutual: !isShared && moves.has(`${sheet.id} ${script.sheet.id}`),
      isUnused: !isShared && !user,
    };
  });
}

/** The instructor's picture of the class. It names students, so it is not for handing out. */
export function reportPage(graded: MarkedClass, templates: Templates): string {
  const { record, scripts, entries } = graded;
  const [absent, held] = [countWith(entries, 'absent'), countWith(entries, 'held')];
  const parts = analyseParts(scripts);
  const questions = quotedQuestions(graded, parts);
  const quoted = questions.flatMap((question) => question.parts);
  const doubts = parts.map((part) => ({ label: part.label, reasons: doubtsAbout(part) }));
  const unchecked = scripts.flatMap(({ marks }) => marks.filter(needsCheck)).length;
  const page = pageWriter(templates, 'report', ['sheet.css', 'results.css']);
  return page({
    title: record.heading.title,
    course: record.heading.course,
    scripts: counted(scripts.length, 'script'),
    absent: absent && countText(absent),
    held: held && countText(held),
    outstanding: outstanding(scripts),
    unchecked: unchecked > 0 && counted(unchecked, 'reading'),
    totals: totalsView(scripts),
    quotedSheet: scripts[0]?.sheet.id,
    hardest: hardestParts(quoted),
    questions: questions.map((each) => ({
      ...each,
      title: record.heading.answerAny
        ? `${each.title} (chosen by ${countText(each.parts[0]?.chosen ?? 0)})`
        : each.title,
      parts: each.parts.map(partView),
    })),
    mistakes: commonestMistakes(quoted),
    isTooSmall: scripts.length < FEWEST_SCRIPTS,
    doubts: doubts.filter(({ reasons }) => reasons.length > 0),
    otherSheets: otherSheetsView(graded),
  });
}
