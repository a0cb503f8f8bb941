import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted, quoted } from '../core/message/phrase.js';
import { suggest } from '../core/message/suggest.js';
import { bankFrom, bankOption, type BankOptions, examples } from './options.js';
import { columns, print, printJson, say, warn } from './terminal.js';

interface ListOptions extends BankOptions {
  readonly topic?: string;
  readonly json?: boolean;
}

async function list({ topic, json, ...options }: ListOptions): Promise<void> {
  const { catalogueOf } = await import('../paper/sheets/catalogue.js');
  const { entries, faults } = catalogueOf(await bankFrom(options));
  warn(faults);
  const wanted = entries.filter(
    (entry) => !topic || entry.topics.some((each) => each.toLowerCase() === topic.toLowerCase()),
  );
  if (json) return printJson(wanted.map(({ id, kind, title, topics }) => ({ id, kind, title, topics })));
  if (topic && wanted.length === 0) {
    const topics = [...new Set(entries.flatMap((entry) => entry.topics))].sort();
    throw new InputError(
      `nothing has the topic ${quoted(topic)}; ${suggest(topic, topics, `use one of ${topics.join(', ')}`)}`,
    );
  }
  const problems = wanted.filter((entry) => entry.kind === 'problem');
  const papers = wanted.filter((entry) => entry.kind === 'paper');
  const problemRows = problems.map((p) => [
    p.id,
    String(p.difficulty ?? ''),
    String(p.minutes ?? ''),
    p.title,
    p.topics.join(', '),
  ]);
  print(columns([['PROBLEM', 'LEVEL', 'MIN', 'TITLE', 'TOPICS'], ...problemRows]));
  if (papers.length > 0) {
    print(
      `\n${columns([['PAPER', 'MIN', 'TITLE'], ...papers.map((p) => [p.id, String(p.minutes ?? ''), p.title])])}`,
    );
  }
  say(`\n${counted(problems.length, 'problem')} and ${counted(papers.length, 'paper')}.`);
  const [shortest] = (topic ? problems : papers).toSorted((a, b) => (a.minutes ?? 0) - (b.minutes ?? 0));
  say(`Next: markscheme generate ${shortest?.id} --count 30 --out week1`);
}

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the problems and papers')
    .option('--topic <topic>', 'only those on this topic')
    .option('--json', 'print JSON')
    .addOption(bankOption())
    .addHelpText('after', examples('list --topic precision'))
    .action(list);
}
