import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted } from '../core/message/phrase.js';
import { writeOutput } from '../node/output-file.js';
import {
  bankFrom,
  bankOption,
  type BankOptions,
  conventionsFrom,
  conventionsOption,
  type ConventionsOptions,
  examples,
  wholeNumber,
} from './options.js';
import { say, warn } from './terminal.js';

interface Options extends BankOptions, ConventionsOptions {
  readonly to: string;
  readonly count: number;
  readonly out: string;
  readonly seed?: string;
}

async function exportTo(names: readonly string[], options: Options): Promise<void> {
  const { exportProblems, problemsNamed } = await import('../paper/export/export-problems.js');
  const { to, count, out } = options;
  const seed = options.seed ?? (await import('../node/seed.js')).newSeed();
  const problems = problemsNamed(await bankFrom(options), names, await conventionsFrom(options));
  if (/\.ya?ml$/i.test(out))
    throw new InputError(
      `${out}: this is the name of a problem file; give --out one that ends in .xml or .zip`,
    );
  const { bytes, extension, pools, warnings, notes } = exportProblems(problems, { to, count, seed });
  await writeOutput('export', out, bytes);
  warn([...(await import('../paper/sheets/kind.js')).seedWarnings(options.seed, 'assessed'), ...warnings]);
  if (extname(out).toLowerCase() !== extension)
    warn([`the LMS expects a name that ends in ${extension}; rename ${out}`]);
  const variants = pools.reduce((sum, pool) => sum + pool.variants, 0);
  say(
    `Wrote ${counted(variants, 'variant')} of ${counted(pools.length, 'problem')} to ${out}. The seed is ${seed}.`,
  );
  for (const note of notes) say(`- ${note}`);
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write pools of variants for Moodle, Canvas or another LMS')
    .argument('<name...>', 'problems or papers, by id or by path; a paper stands for all its problems')
    .requiredOption('--to <format>', 'moodle (an .xml file), or canvas or qti21 (a .zip)')
    .requiredOption('--count <n>', 'how many variants of each problem', wholeNumber)
    .requiredOption('--out <file>', 'the file to write')
    .option('--seed <text>', 'the same seed gives the same file (default: a new one)')
    .addOption(conventionsOption())
    .addOption(bankOption())
    .addHelpText(
      'after',
      examples(
        'export first-worksheet --to moodle --count 50 --out week1.xml',
        'export card-fraud --to canvas --count 20 --out fraud.zip',
      ),
    )
    .action(exportTo);
}
