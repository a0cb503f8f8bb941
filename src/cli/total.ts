import { dirname, isAbsolute, join } from 'node:path';
import type { Command } from 'commander';
import { LIMITS } from '../core/message/limits.js';
import { counted, listed, listedBriefly, quoted } from '../core/message/phrase.js';
import { readText } from '../node/files.js';
import { nodeTools } from '../node/job-tools.js';
import { examples } from './options.js';
import { withProgress } from './progress.js';
import { say, warn } from './terminal.js';

async function total(path: string, { out }: { readonly out: string }): Promise<void> {
  const { saveTotals, totalTerm } = await import('../workflow/total.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { groupedBy } = await import('../class/grouped-by.js');
  const tools = nodeTools();
  const source = { path, text: readText(path, LIMITS.problemBytes) };
  const totalled = await withProgress('Marking the classes', (progress) =>
    totalTerm(
      source,
      (name) => diskFolder(isAbsolute(name) ? name : join(dirname(path), name)),
      tools,
      progress,
    ),
  );
  const { totals, files, warnings } = totalled;
  warn([...warnings, ...(await saveTotals(diskFolder(out), totalled, tools.now()))]);
  const statuses = Array.from(
    groupedBy(totals, ({ status }) => status),
    ([status, all]) => `${all.length} ${status}`,
  );
  say(`Totalled ${counted(totals.length, 'student')}: ${listed(statuses, 'and')}.`);
  const held = totals.filter(({ status }) => status === 'held');
  for (const [why, all] of groupedBy(held, ({ holds }) => holds.join('; ')))
    say(`  ${listedBriefly(all.map(({ student }) => quoted(student.id)))}: ${why}`);
  say(`Wrote ${listed([...files.keys()], 'and')} to ${out}.`);
  say(
    held.length > 0
      ? 'Next: a held total is in no gradebook file. "markscheme grade CLASS" says what a held script waits for; add a missing student to that class with "generate --roster".'
      : 'Next: import moodle.csv or canvas.csv into the gradebook.',
  );
}

export function addTotal(program: Command): void {
  program
    .command('total')
    .description("weigh a term's classes into one total for each student")
    .argument('<file>', 'a YAML file with the title and the components, which name class folders beside it')
    .requiredOption('--out <dir>', 'the folder for the totals, the gradebook files and the page of skills')
    .addHelpText(
      'after',
      `
The file:
  title: Machine learning 1
  components:
    - { name: Homework, weight: 30, classes: [week1, week2, week3], drop-lowest: 1 }
    - { name: Exam, weight: 70, classes: [exam], resit: exam-resit, resit-cap: 40% }
${examples('total term.yaml --out totals')}`,
    )
    .action(total);
}
