import { parse, stringify } from 'yaml';
import { InputError } from '../../../core/message/input-error.js';
import type { Bank } from '../../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../../core/problem/conventions.js';
import { type Cut, cutFrom } from '../../../core/problem/cut-id.js';
import { loadDefinition } from '../../../core/problem/load.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, object, optional, TEXT, unchecked } from '../../../core/stored/schema.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import { poolsOf } from '../../../paper/sheets/pools.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Studio } from '../studio.js';
import { idInLibrary } from '../write/own-problems.js';

/** A problem's id, some of its parts, or a pick among several that is made once for the whole class. */
export type DraftQuestion =
  | string
  | ({ readonly problem: string } & Cut)
  | { readonly pick: number; readonly from: readonly string[] }
  | { readonly pick: number; readonly topics: readonly string[] };

/** A paper being built, in the shape of a paper file. Keys that the studio has no field for are carried along. */
export interface Draft {
  readonly title: string;
  readonly course?: string;
  /** As typed. Left out, it is the sum of the questions' minutes. */
  readonly minutes?: string;
  /** The minutes came with the questions, and go when those change. */
  readonly isTimeBorrowed?: boolean;
  readonly 'answer-any'?: number;
  readonly instructions?: string;
  readonly conventions?: Conventions;
  readonly marking?: Readonly<Record<string, number>>;
  readonly questions: readonly DraftQuestion[];
  /** The class that was made from it. The next paper starts empty, unless making those sheets is undone. */
  readonly issuedTo?: string;
}

/** What may have come from a paper file is checked as one, when the sheets are made. */
export const DRAFT: StoredFormat<Draft> = new StoredFormat(
  object<Draft>({
    title: unchecked(),
    course: unchecked(),
    minutes: unchecked(),
    isTimeBorrowed: unchecked(),
    'answer-any': unchecked(),
    instructions: unchecked(),
    conventions: unchecked(),
    marking: unchecked(),
    questions: listOf(unchecked()),
    issuedTo: optional(TEXT),
  }),
);

const NEW_DRAFT: Draft = { title: 'Exercise sheet', course: 'Classification metrics', questions: [] };

/** A course's name and conventions carry over from one paper to the next. */
export const emptied = ({ course, conventions }: Draft): Draft => ({ ...NEW_DRAFT, course, conventions });

export function draftOf({
  saved,
  open,
  library,
}: Pick<Studio, 'saved'> & Partial<Pick<Studio, 'open' | 'library'>>): Draft {
  const draft = saved.get('paper', DRAFT) ?? NEW_DRAFT;
  const hasBeenIssued =
    draft.issuedTo !== undefined && (draft.issuedTo !== open?.entry.id || open.record !== undefined);
  if (hasBeenIssued) return emptied(draft);
  const listed = (id: string): string => library?.listedId(id) ?? id;
  if (draft.questions.flatMap(idsIn).every((id) => listed(id) === id)) return draft;
  return { ...draft, questions: draft.questions.map((each) => withIds(each, listed)) };
}

export function changeDraft(studio: Studio, change: Partial<Draft>): void {
  studio.saved.set('paper', { ...draftOf(studio), issuedTo: undefined, ...change });
}

export function idsIn(question: DraftQuestion): readonly string[] {
  if (typeof question === 'string') return [question];
  return 'problem' in question ? [question.problem] : 'from' in question ? question.from : [];
}

export function withIds(question: DraftQuestion, idFor: (id: string) => string): DraftQuestion {
  if (typeof question === 'string') return idFor(question);
  if ('problem' in question) return { ...question, problem: idFor(question.problem) };
  return 'from' in question ? { ...question, from: question.from.map(idFor) } : question;
}

export const picksIn = (question: DraftQuestion): number =>
  typeof question !== 'string' && 'pick' in question ? question.pick : 1;

/** With more or less to answer. A time that was set for the old questions goes, as does a choice that is now none. */
export function resized(draft: Draft, change: Pick<Partial<Draft>, 'questions' | 'answer-any'>): Draft {
  const next = { ...draft, ...change };
  const count = next.questions.reduce((sum, each) => sum + picksIn(each), 0);
  return {
    ...next,
    ...(draft.isTimeBorrowed && { minutes: undefined, isTimeBorrowed: undefined }),
    ...((next['answer-any'] ?? 0) >= count && { 'answer-any': undefined }),
  };
}

export const hasProblem = ({ questions }: Draft, id: string): boolean =>
  questions.some((each) => idsIn(each).includes(id));

export function addToDraft(studio: Studio, id: string): void {
  const draft = draftOf(studio);
  if (!hasProblem(draft, id))
    changeDraft(studio, { ...resized(draft, { questions: [...draft.questions, id] }), issuedTo: undefined });
}

function cutQuestion(problem: string, { parts, marks = {} }: Cut): DraftQuestion {
  const given = Object.entries(marks).map(([letter, each]) => [letter, Number(each)] as const);
  return { problem, parts, marks: given.length > 0 ? Object.fromEntries(given) : undefined };
}

/** The draft of one of the bank's papers, which has been checked already. */
export function draftFrom(studio: Studio, id: string): Draft {
  const { bank } = studio.library;
  const paper = bank.open(id);
  if (paper.kind !== 'paper') return NEW_DRAFT;
  const { title, course, minutes, instructions } = paper;
  const questions = paper.questions.map(({ pick, from, topics, cut }): DraftQuestion => {
    if (topics) return { pick, topics };
    const ids = from.map(({ text }) => bank.open(text).id);
    if (ids.length > 1) return { pick, from: ids };
    return cut ? cutQuestion(ids.join(), cut) : ids.join();
  });
  return {
    ...emptied(draftOf(studio)),
    ...(parse(paper.file.text) as object),
    title,
    course,
    minutes: minutes?.toString(),
    isTimeBorrowed: true,
    conventions: mergedConventions(paper.conventions, draftOf(studio).conventions),
    instructions,
    questions,
  };
}

/** The draft of the paper that a class was set. */
export function draftLike({ library }: Studio, record: SheetRecord): Draft {
  const { credits, minutes, answerAny, ...heading } = record.heading;
  return {
    ...heading,
    minutes: minutes?.toString(),
    isTimeBorrowed: true,
    'answer-any': answerAny,
    marking: {
      imprecise: Number(credits.imprecise),
      'follow-through': Number(credits.followThrough),
      ...(credits.method !== undefined && { method: Number(credits.method) }),
    },
    questions: problemsOf(record).map((problem) => {
      const id = idInLibrary(library, problem, record);
      return problem.cut === undefined ? id : cutQuestion(id, cutFrom(problem.cut));
    }),
  };
}

/** The paper file. `usualMinutes` stands in for a time that was left blank. */
export function paperText({ questions, ...heading }: Draft, usualMinutes: number | undefined): string {
  const { title, course, minutes, instructions } = heading;
  return stringify({
    ...heading,
    issuedTo: undefined,
    isTimeBorrowed: undefined,
    title: title.trim() || NEW_DRAFT.title,
    course: course?.trim() || undefined,
    minutes: minutes?.trim() ? Number(minutes) : usualMinutes,
    instructions: instructions?.trim() || undefined,
    questions,
  });
}

/** Why the questions cannot be set as they are, if they cannot. */
export function questionsFault(
  { questions, 'answer-any': answerAny }: Draft,
  bank: Bank,
): string | undefined {
  if (questions.length === 0) return undefined;
  const text = paperText({ ...NEW_DRAFT, questions, 'answer-any': answerAny }, undefined);
  try {
    const paper = loadDefinition('paper', { path: '', text });
    if (paper.kind === 'paper') poolsOf(paper, bank);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}
