import { collecting, InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted, listed, quoted } from '../../core/message/phrase.js';
import { suggest } from '../../core/message/suggest.js';
import type { Bank } from '../../core/problem/bank.js';
import { type Conventions, mergedConventions } from '../../core/problem/conventions.js';
import type { Problem } from '../../core/problem/problem.js';
import { openLatest, publicIdOf } from '../../core/problem/revisions.js';
import { problemWarnings } from '../sheets/problem-warnings.js';
import { refuseSharedIds } from '../sheets/plan.js';
import { poolsOf } from '../sheets/pools.js';
import { withFairConventions } from '../../core/variants/fair-conventions.js';
import { CANVAS } from './canvas.js';
import { MOODLE } from './moodle.js';
import { poolOf, type Target } from './pool.js';
import { QTI21 } from './qti21.js';

export interface ExportOptions {
  /** `moodle`, `canvas` or `qti21`. */
  readonly to: string;
  /** Variants of each problem. */
  readonly count: number;
  readonly seed: string;
}

export interface Exported {
  readonly bytes: Uint8Array;
  /** What the file's name should end in. */
  readonly extension: '.xml' | '.zip';
  /** How many variants of each problem it holds. */
  readonly pools: readonly { readonly id: string; readonly variants: number }[];
  /** What was asked for and is not there. */
  readonly warnings: readonly string[];
  /** What the target cannot do, and what the instructor must do. */
  readonly notes: readonly string[];
}

/** Each problem once. A paper stands for all that it could set, in its own conventions and any `given`. */
export function problemsNamed(bank: Bank, names: readonly string[], given?: Conventions): Problem[] {
  const problems = collecting(names, (name) => {
    const definition = openLatest(bank, name);
    if (definition.kind === 'problem') return [withFairConventions(definition, given)];
    const conventions = mergedConventions(definition.conventions, given);
    return poolsOf(definition, bank)
      .flat()
      .map((problem) => withFairConventions(problem, conventions));
  }).flat();
  refuseSharedIds(problems);
  return [...new Map(problems.map((problem) => [problem.id, problem])).values()];
}

type Exporter = (problems: readonly Problem[], options: ExportOptions) => Exported;

function exporter<Written>(target: Target<Written>): Exporter {
  return (problems, { count, seed }) => {
    const dealt = collecting([...problems.entries()], ([index, problem]) =>
      poolOf(problem, { count, seed, index }, target),
    );
    const warnings = [...problemWarnings(problems), ...dealt.flatMap((pool) => pool.warnings)];
    const pools = dealt.filter(({ variants }) => variants.length > 0);
    if (pools.length === 0)
      throw new InputError([...warnings, 'no part is left to export; name another problem'].join('\n'));
    return {
      bytes: target.assemble(pools),
      extension: target.extension,
      pools: pools.map(({ problem, variants }) => ({ id: publicIdOf(problem), variants: variants.length })),
      warnings,
      notes: [...pools.flatMap((pool) => pool.notes), ...target.notes],
    };
  };
}

const TARGETS: ReadonlyMap<string, Exporter> = new Map([
  ['moodle', exporter(MOODLE)],
  ['canvas', exporter(CANVAS)],
  ['qti21', exporter(QTI21)],
]);

function exporterFor(name: string): Exporter {
  const target = TARGETS.get(name.trim().toLowerCase());
  if (target) return target;
  const mend = suggest(name, TARGETS.keys(), `choose ${listed([...TARGETS.keys()], 'or')}`);
  throw new InputError(`there is no export to ${quoted(name)}; ${mend}`);
}

function checkSize(problems: number, count: number): void {
  if (problems === 0) throw new InputError('nothing was named; name a problem or a paper');
  if (!Number.isInteger(count) || count < 1)
    throw new InputError('the count must be a whole number, 1 or more');
  if (problems * count > LIMITS.exportedVariants) {
    const limit = counted(LIMITS.exportedVariants, 'variant');
    throw new InputError(
      `the export is past the limit of ${limit} in all; lower the count, or name fewer problems`,
    );
  }
}

/** Moodle's file holds a copy of each picture for every variant. */
function checkPictures(problems: readonly Problem[], count: number): void {
  const files = problems.flatMap(({ pictures = {} }) => Object.values(pictures));
  const most = Math.floor(
    LIMITS.exportedPictureBytes / files.reduce((sum, { data }) => sum + data.length, 0),
  );
  if (count > most)
    throw new InputError(
      `the copies of the pictures would pass the limit of ${LIMITS.exportedPictureBytes / 1e6} MB; lower the count to ${most}, or make them smaller`,
    );
}

/** A pool of fair variants of each problem, as a file for an LMS. The same arguments give the same bytes. */
export function exportProblems(problems: readonly Problem[], options: ExportOptions): Exported {
  checkSize(problems.length, options.count);
  const chosen = exporterFor(options.to);
  if (chosen === TARGETS.get('moodle')) checkPictures(problems, options.count);
  return chosen(problems, options);
}
