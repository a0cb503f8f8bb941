import { parse, stringify } from 'yaml';
import { type Conventions, mergedConventions } from '../../../core/problem/conventions.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, object, optional, TEXT, unchecked } from '../../../core/stored/schema.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Studio } from '../studio.js';
import { idInLibrary } from '../write/own-problems.js';

/** A problem's id, or a pick among several that is made once for the whole class. */
export type DraftQuestion = string | { readonly pick: number; readonly from: readonly string[] };

/** A paper being built, in the shape of a paper file. Keys that the studio has no field for are carried along. */
export interface Draft {
  readonly title: string;
  readonly course?: string;
  /** As typed. Left out, it is the sum of the questions' minutes. */
  readonly minutes?: string;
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
  const questions = draft.questions.map((each) =>
    typeof each === 'string' ? listed(each) : { ...each, from: each.from.map(listed) },
  );
  return { ...draft, questions };
}

export function changeDraft(studio: Studio, change: Partial<Draft>): void {
  studio.saved.set('paper', { ...draftOf(studio), issuedTo: undefined, ...change });
}

export const idsIn = (question: DraftQuestion): readonly string[] =>
  typeof question === 'string' ? [question] : question.from;

export const hasProblem = ({ questions }: Draft, id: string): boolean =>
  questions.some((each) => idsIn(each).includes(id));

export function addToDraft(studio: Studio, id: string): void {
  const draft = draftOf(studio);
  if (!hasProblem(draft, id)) changeDraft(studio, { questions: [...draft.questions, id] });
}

/** The draft of one of the bank's papers, which has been checked already. */
export function draftFrom(studio: Studio, id: string): Draft {
  const { bank } = studio.library;
  const paper = bank.open(id);
  if (paper.kind !== 'paper') return NEW_DRAFT;
  const { title, course, minutes, instructions } = paper;
  const questions = paper.questions.map(({ pick, from }): DraftQuestion => {
    const ids = from.map(({ text }) => bank.open(text).id);
    return ids.length > 1 ? { pick, from: ids } : ids.join();
  });
  return {
    ...emptied(draftOf(studio)),
    ...(parse(paper.file.text) as object),
    title,
    course,
    minutes: minutes?.toString(),
    conventions: mergedConventions(paper.conventions, draftOf(studio).conventions),
    instructions,
    questions,
  };
}

/** The draft of the paper that a class was set. */
export function draftLike({ library }: Studio, record: SheetRecord): Draft {
  const { credits, minutes, ...heading } = record.heading;
  return {
    ...heading,
    minutes: minutes?.toString(),
    marking: { imprecise: Number(credits.imprecise), 'follow-through': Number(credits.followThrough) },
    questions: problemsOf(record).map((problem) => idInLibrary(library, problem, record)),
  };
}

/** The paper file. `usualMinutes` stands in for a time that was left blank. */
export function paperText({ questions, ...heading }: Draft, usualMinutes: number | undefined): string {
  const { title, course, minutes, instructions } = heading;
  return stringify({
    ...heading,
    issuedTo: undefined,
    title: title.trim() || NEW_DRAFT.title,
    course: course?.trim() || undefined,
    minutes: minutes?.trim() ? Number(minutes) : usualMinutes,
    instructions: instructions?.trim() || undefined,
    questions,
  });
}
