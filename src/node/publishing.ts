import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { collecting, InputError } from '../core/message/input-error.js';
import type { Bank } from '../core/problem/bank.js';
import type { Paper } from '../core/problem/paper.js';
import type { Problem } from '../core/problem/problem.js';
import { openLatest } from '../core/problem/revisions.js';
import { poolsOf } from '../paper/sheets/pools.js';
import { isBundled, openBank, yamlFilesIn } from './bank.js';

interface Published {
  readonly bank: Bank;
  /** None stands for the whole of that bank. */
  readonly names: readonly string[];
}

/**
 * What a public page may hold. A file of the user's own is there only if it, its folder or a paper of theirs that
 * sets it is named: `banks` only say where ids are looked up.
 */
export function toPublish(
  given: readonly string[],
  banks: readonly string[],
  withBundled: boolean,
): Published {
  const bundled = openBank();
  if (given.length === 0) return { bank: bundled, names: [] };
  const { ids } = openBank(banks);
  const folders = given.filter(
    (name) => !ids.includes(name) && statSync(name, { throwIfNoEntry: false })?.isDirectory(),
  );
  const named = given.flatMap((name) => {
    const files = folders.includes(name) ? yamlFilesIn(name) : [name];
    if (files.length === 0) throw new InputError(`${name}: there is no problem or paper in this folder`);
    return files;
  });
  const bank = openBank([...banks, ...folders]);
  const opened = (names: readonly string[]): (Problem | Paper)[] =>
    collecting(names, (name) => openLatest(bank, name));
  const withPools = (each: Problem | Paper): (Problem | Paper)[] =>
    each.kind === 'paper' ? [each, ...poolsOf(each, bank).flat()] : [each];
  // A topic names no problem, so it must not publish one of the user's own that happens to have it.
  const withNamed = (each: Problem | Paper): (Problem | Paper)[] =>
    each.kind === 'paper'
      ? [
          each,
          ...poolsOf(each, bank)
            .filter((_, index) => !each.questions[index]?.topics)
            .flat(),
        ]
      : [each];
  const pathOf = ({ file }: Problem | Paper): string => resolve(file.path);

  const allowed = new Set(
    opened(named)
      .filter((each) => !isBundled(each))
      .flatMap(withNamed)
      .map(pathOf),
  );
  const names = withBundled ? [...named, ...bundled.ids] : named;
  const unnamed = opened(names)
    .flatMap(withPools)
    .find((each) => !isBundled(each) && !allowed.has(pathOf(each)));
  if (unnamed)
    throw new InputError(
      `${unnamed.file.path} would be published ${bundled.ids.includes(unnamed.id) ? `in place of the bundled "${unnamed.id}"` : 'because of a pick by topic'}; name it too, or leave out --bank`,
    );
  return { bank, names };
}
