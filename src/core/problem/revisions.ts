import type { Bank } from './bank.js';
import type { Paper } from './paper.js';
import type { Problem } from './problem.js';

// The revisions of a bundled problem are the files `two-models`, `two-models-2` and so on, each `replaced-by` the
// next. Codes and records name the file. People name the problem, by the id of the first.

const REVISION = /-(\d+)$/;

/** For bundled files only: a number at the end of a user's own id is part of that id. */
export const withoutRevision = (id: string): string => id.replace(REVISION, '');

const revisionOf = (id: string): number => Number(REVISION.exec(id)?.[1] ?? 1);

export function asBundled(definition: Problem | Paper): Problem | Paper {
  if (definition.kind === 'paper') return definition;
  return { ...definition, bundledAs: withoutRevision(definition.id) };
}

/** The id to show. */
export const publicIdOf = ({ id, bundledAs }: Problem): string => bundledAs ?? id;

/** Whether a list shows what `openLatest` gave for this id. It has each problem once, and none that is replaced. */
export const isListedAs = (problem: Problem, id: string): boolean =>
  problem.replacedBy === undefined && publicIdOf(problem) === id;

/** What a name means in a command or a paper. A plain id is the latest revision; any other name is just that file. */
export function openLatest(bank: Bank, name: string, beside?: Paper): Problem | Paper {
  let found = bank.open(name, beside);
  while (found.kind === 'problem' && found.bundledAs === name.toLowerCase() && found.replacedBy !== undefined)
    found = bank.open(found.replacedBy, beside);
  return found;
}

export function earlierRevisions(bank: Bank, { id, bundledAs }: Problem): Problem[] {
  return bank.ids
    .filter((each) => withoutRevision(each) === bundledAs && revisionOf(each) < revisionOf(id))
    .map((each) => bank.open(each))
    .filter((each) => each.kind === 'problem')
    .filter((each) => each.bundledAs !== undefined);
}
