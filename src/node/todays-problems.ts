import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { cutLike } from '../core/problem/cut.js';
import { wholeIdOf } from '../core/problem/cut-id.js';
import type { Problem } from '../core/problem/problem.js';
import { issuedUnlessCorrected } from '../paper/sheets/issued.js';
import type { SheetRecord } from '../paper/sheets/record.js';
import { isBundled, openBank } from './bank.js';

/** Where one of the user's own problems lies, as seen from a class folder. */
export function pathFrom(folder: string, problem: Problem): string | undefined {
  return isBundled(problem) ? undefined : relative(folder, problem.file.path).replaceAll(sep, '/');
}

/** An issued problem as it is now: from one of the `banks`, or else from where it was when it was issued. */
export function todaysProblem(
  issuedId: string,
  record: SheetRecord,
  folder: string,
  banks: readonly string[],
): Problem {
  const bank = openBank(banks);
  const issued = record.problems.find((each) => each.id === issuedId);
  const [id, recorded] = [issued ? wholeIdOf(issued) : issuedId, issued?.path];
  const asSet = (whole: Problem): Problem => cutLike(whole, issued ?? {});
  const inBank = bank.ids.includes(id) ? bank.open(id) : undefined;
  if (inBank?.kind === 'problem' && !isBundled(inBank)) return asSet(inBank);
  // A bundled problem of the same name is no stand-in for the user's own.
  if (inBank?.kind === 'problem' && recorded === undefined)
    return issuedUnlessCorrected(asSet(inBank), record);
  const path = relative('.', resolve(folder, recorded ?? `${id}.yaml`));
  const atPath = existsSync(path) ? bank.open(path) : undefined;
  if (atPath?.kind === 'problem') return asSet(atPath);
  const where = recorded === undefined ? 'in the bank' : `at ${path}`;
  throw new InputError(`--rekey: the problem "${id}" is no longer ${where}; name its folder with --bank`);
}
