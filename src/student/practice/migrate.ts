// Release 1.0 saved a timed paper as a `paper` entry, with its answers in `question` entries. Release 1.1 left those
// alone, and saved practice on the same questions as `copy` entries. No other file knows of either.
import { StoredFormat } from '../../core/stored/format.js';
import { AMOUNT, listOf, object, optional, TEXT } from '../../core/stored/schema.js';
import type { Shelf } from '../storage/shelf.js';
import { ATTEMPT, type Attempt, SCORE, type Score, SITTING, type Sitting, UNTOUCHED } from './saved.js';
import { keyOf, namesIn } from './store.js';

interface Paper {
  readonly paper: string;
  readonly codes: readonly string[];
  readonly started: number;
  readonly deadline?: number;
  /** Once it is handed in: each question's score. */
  readonly result?: readonly Score[];
}

export const PAPER: StoredFormat<Paper> = new StoredFormat(
  object<Paper>({
    paper: TEXT,
    codes: listOf(TEXT),
    started: AMOUNT,
    deadline: optional(AMOUNT),
    result: optional(listOf(SCORE)),
  }),
);

/** A paper has no time of handing in, so that is taken to be its last change, or its deadline. */
function sittingOf(
  { codes, result, ...rest }: Paper,
  attemptAt: (code: string) => Attempt | undefined,
): Sitting {
  const questions = codes.map((code, index) => ({
    code,
    attempt: attemptAt(code) ?? UNTOUCHED,
    score: result?.[index],
  }));
  const changed = Math.max(rest.started, ...questions.map(({ attempt }) => attempt.at));
  return { ...rest, handedIn: result && Math.min(changed, rest.deadline ?? Infinity), questions };
}

/**
 * Turns each `paper` into a `sitting` and each `copy` into a `question`. Nothing is removed until what replaces it
 * is saved, so it can be cut short and run again: it gives whether it has finished. An entry that cannot be read is
 * left as it is.
 */
export function migrate(shelf: Shelf): boolean {
  const read = <T>(format: StoredFormat<T>, kind: string, name: string): T | undefined =>
    format.read(shelf.get(keyOf(kind, name)) ?? '').value;
  const has = (kind: string, name: string): boolean => shelf.get(keyOf(kind, name)) !== undefined;
  const attemptAt = (code: string): Attempt | undefined => read(ATTEMPT, 'question', code);

  const papers = namesIn(shelf, 'paper').flatMap((name) => {
    const paper = read(PAPER, 'paper', name);
    return paper ? [{ name, paper }] : [];
  });
  for (const { name, paper } of papers) {
    if (!has('sitting', name)) shelf.set(keyOf('sitting', name), SITTING.text(sittingOf(paper, attemptAt)));
    if (!shelf.isSaved(keyOf('sitting', name))) return false;
  }
  for (const { name, paper } of papers.filter((each) => read(SITTING, 'sitting', each.name))) {
    // Work from before the paper began was practice, and stays so.
    for (const code of paper.codes)
      if ((attemptAt(code)?.at ?? -1) >= paper.started) shelf.remove(keyOf('question', code));
    shelf.remove(keyOf('paper', name));
  }

  let isFinished = true;
  for (const code of namesIn(shelf, 'copy')) {
    const copy = read(ATTEMPT, 'copy', code);
    if (!copy || (has('question', code) && !attemptAt(code))) continue;
    // The student may have carried on since a run that was cut short.
    if ((attemptAt(code)?.at ?? -1) < copy.at) shelf.set(keyOf('question', code), ATTEMPT.text(copy));
    if (shelf.isSaved(keyOf('question', code))) shelf.remove(keyOf('copy', code));
    else isFinished = false;
  }
  return isFinished;
}
