import { counted } from '../message/phrase.js';
import type { Cut } from './cut-id.js';
import type { Field } from './field.js';
import { type Paper, type ProblemPick, USUAL_CREDITS } from './paper.js';
import { readConventions } from './read-conventions.js';
import { readDecimal, readText } from './read-scalars.js';
import type { Snippet } from './source.js';

function readCut(field: Field): Cut {
  const letterOf = (each: Field): string => (each.text() ?? '').toLowerCase().replace(/[()]/g, '');
  const [parts, marks] = [field.get('parts'), field.get('marks').entries()];
  return {
    parts: parts.node && parts.items().map(letterOf),
    // As plain numbers, since they become part of an id, which cannot hold `.5` or `1e1`.
    marks: Object.fromEntries(marks.map(([key, value]) => [letterOf(key), value.number() ?? 1])),
  };
}

/** The keys that may stand together. */
const SHAPES = [['problem'], ['from', 'pick'], ['pick', 'topics']].map(String);

function readSlot(field: Field): ProblemPick {
  const { start } = field;
  const id = field.snippet();
  if (id) return { pick: 1, from: [id], start };
  const problem = field.get('problem').snippet();
  const keys = ['from', 'marks', 'parts', 'pick', 'problem', 'topics'].filter((key) => field.get(key).node);
  if (field.node && !SHAPES.includes(String(keys.filter((key) => !problem || !/marks|parts/.test(key)))))
    field.report(
      'a question is an id, {problem: id, parts: [a, b]}, {pick: 2, from: [ids]} or {pick: 2, topics: [topics]}; write one of those',
    );
  if (problem) return { pick: 1, from: [problem], cut: readCut(field), start };
  const listOf = (key: string): Snippet[] =>
    field
      .get(key)
      .items()
      .flatMap((item) => item.snippet() ?? []);
  const [from, topics] = [listOf('from'), listOf('topics').map(({ text }) => text.toLowerCase())];
  const pick = field.get('pick').number() ?? 1;
  if (from.length > 0 && pick > from.length) {
    field
      .get('pick')
      .report(`cannot pick ${pick} from ${counted(from.length, 'problem')}; pick fewer, or list more`);
  }
  return { pick, from, start, topics: topics.length > 0 ? topics : undefined };
}

function readAnswerAny(field: Field, questions: readonly ProblemPick[]): number | undefined {
  const [wanted, count] = [field.number(), questions.reduce((sum, { pick }) => sum + pick, 0)];
  if (wanted !== undefined && wanted > count)
    field.report(`the paper has only ${counted(count, 'question')}; lower "answer-any", or add more`);
  return wanted === count ? undefined : wanted;
}

export function readPaper(id: string, root: Field): Paper {
  const marking = root.get('marking');
  const questions = root.get('questions').items().map(readSlot);
  return {
    kind: 'paper',
    id,
    file: root.yaml.file,
    title: readText(root.get('title'))?.text.trim() ?? '',
    course: readText(root.get('course'))?.text.trim(),
    minutes: root.get('minutes').number(),
    instructions: readText(root.get('instructions'), 'sentence')?.text,
    credits: {
      imprecise: readDecimal(marking.get('imprecise')) ?? USUAL_CREDITS.imprecise,
      followThrough: readDecimal(marking.get('follow-through')) ?? USUAL_CREDITS.followThrough,
      method: readDecimal(marking.get('method')),
    },
    conventions: readConventions(root.get('conventions')),
    answerAny: readAnswerAny(root.get('answer-any'), questions),
    questions,
  };
}
