import { counted } from '../message/phrase.js';
import { textsOf } from '../problem/contents.js';
import type { Conventions } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import { describeFault } from '../problem/source.js';
import { isTurnedBy, withConventions } from '../problem/with-conventions.js';
import { objectionTo, searchLimit, tryVariant, waivedConditions } from './trial.js';
import { publicIdOf } from '../problem/revisions.js';

/** A course's places will do if this many fair variants turn up among the first valid ones. */
const ENOUGH_FAIR = 5;
const MOST_VALID = 200;

/** The fairness condition that the course's places make hardly any variant meet, if there is one. */
function obstacle(own: Problem, set: Problem): string | undefined {
  const objections: string[] = [];
  let fair = 0;
  for (
    let variant = 0;
    variant < searchLimit(set) && fair < ENOUGH_FAIR && objections.length < MOST_VALID;
    variant++
  ) {
    const question = tryVariant(set, variant);
    if (!('problem' in question)) continue;
    const objection = objectionTo(question);
    if (objection === undefined) fair++;
    else objections.push(objection);
  }
  const waived = [...waivedConditions(set)].find((condition) => !waivedConditions(own).has(condition));
  return waived ?? (fair < ENOUGH_FAIR ? objections[0] : undefined);
}

/** The problem as a course sets it, but with its own places if it could not be marked fairly at the course's. */
export function withFairConventions(problem: Problem, conventions: Conventions | undefined): Problem {
  const set = withConventions(problem, conventions);
  const decimals = set.conventions?.decimals;
  if (decimals === undefined) return set;
  const own = withConventions(problem, { ...conventions, decimals: undefined });
  const reason = obstacle(own, set);
  if (reason === undefined) return set;
  const places = counted(decimals, 'decimal place');
  const whyOwnPlaces = `"${publicIdOf(problem)}" cannot be fair at ${places} (${reason}), so it asks for its own places; set more decimals, or choose another problem`;
  return { ...own, whyOwnPlaces };
}

/** The words "row" and "column", typed out, may be untrue of a matrix that the course has turned. */
function typedLineWarning(problem: Problem): string | undefined {
  const rows = problem.conventions?.rows;
  if (!rows || !isTurnedBy(problem, rows)) return undefined;
  const text = textsOf(problem).find((each) =>
    /\b(row|column)s?\b/.test(each.text.replace(/\{\{.*?\}\}/gs, '')),
  );
  const message =
    'the conventions turn a matrix, and this text says "row" or "column"; write {{line of="actual"}} or {{line of="predicted"}} for the word, or add "keeps: [rows]"';
  return text && describeFault(problem.file, { at: text.start, message });
}

/** Where problems could not follow their conventions in full. */
export function conventionWarnings(problems: readonly Problem[]): string[] {
  const warnings = problems.flatMap((problem) => [problem.whyOwnPlaces, typedLineWarning(problem)]);
  return [...new Set(warnings.filter((warning) => warning !== undefined))];
}
