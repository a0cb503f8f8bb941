import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted, countText, listed } from '../core/message/phrase.js';
import type { ScannedAnswer } from '../class/intake/scan/scripts.js';
import type { ScannedPage } from '../class/intake/scan/stack.js';
import { CHECK_PAGE, CHECKS } from '../workflow/scan/paths.js';
import type { Scanned } from '../workflow/scan/scan.js';
import { examples, repeated } from './options.js';
import { withProgress } from './progress.js';
import { asArgument, print, printJson, say, warn } from './terminal.js';

interface ScanOptions {
  readonly json?: boolean;
  readonly assign?: readonly string[];
  readonly ignore?: readonly string[];
}

const answerJson = ({ label, text, doubt }: ScannedAnswer): object => ({
  label,
  reading: text,
  check: doubt !== undefined,
  why: doubt?.why,
});

/** The scripts that these files have pages of; with no files, all of them. */
function scannedJson({ pages, scripts, warnings }: Scanned, hasFiles: boolean): object {
  const met = new Set(pages.map((page) => ('sheet' in page ? page.sheet : undefined)));
  return {
    scripts: scripts
      .filter(({ sheet }) => !hasFiles || met.has(sheet.id))
      .map(({ sheet, student, answers }) => ({
        sheet: sheet.id,
        student: sheet.student?.id,
        studentNumber: student && answerJson(student),
        answers: answers.map(answerJson),
      })),
    pages: pages.map((page: ScannedPage) => ({
      ...page,
      readings: undefined,
      hasNotes: undefined,
      isGrey: undefined,
    })),
    warnings,
  };
}

async function summarise(dir: string, { pages, scans, scripts }: Scanned): Promise<void> {
  const { doubtCount, pageTally } = await import('../workflow/scan/account.js');
  if (pages.length > 0) print(`${counted(pages.length, 'page')}: ${pageTally(pages)}.`);
  const doubts = doubtCount(scripts);
  const unidentified = scans.stack.filter(({ status }) => status === 'unidentified').length;
  print(
    `${countText(scripts.length)} of ${counted(scans.record.sheets.length, 'sheet')} scanned so far; ${counted(doubts, 'reading needs', 'readings need')} a check.`,
  );
  const jobs = [
    ...(unidentified > 0 ? ['assign or ignore each unidentified page'] : []),
    ...(doubts > 0 ? [`fill in ${join(dir, CHECKS)}`] : []),
  ];
  const first = jobs.length > 0 ? `open ${join(dir, CHECK_PAGE)}, ${listed(jobs, 'and')}; then ` : '';
  if (scans.stack.length > 0) say(`Next: ${first}run: markscheme grade ${asArgument(dir)}`);
}

async function scan(dir: string, paths: readonly string[], options: ScanOptions): Promise<void> {
  const workflow = await import('../workflow/scan/scan.js');
  const { parseAssignment } = await import('../workflow/scan/assignment.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { nodeTools } = await import('../node/job-tools.js');
  const { scanEngines, scanInput } = await import('../node/scanning.js');
  const asked = {
    engines: scanEngines(),
    files: [...new Set(paths)].map(scanInput),
    assign: options.assign?.map(parseAssignment),
    ignore: options.ignore,
  };
  const job = options.json ? workflow.previewScan : workflow.scan;
  const scanned = await withProgress('Reading pages', (onPage) =>
    job(diskFolder(dir), nodeTools(), { ...asked, onPage }),
  );
  if (scanned.pages.length === 0 && scanned.refused.length > 0)
    throw new InputError(scanned.refused.join('\n'));
  warn(scanned.warnings);
  if (options.json) printJson(scannedJson(scanned, paths.length > 0));
  else await summarise(dir, scanned);
}

export function addScan(program: Command): void {
  program
    .command('scan')
    .description('read scanned answer sheets, for "grade" to mark')
    .argument('<dir>', 'the folder that "generate --exam --answer-sheet --out" wrote')
    .argument('[file...]', 'PDF, JPEG or PNG files, or folders of them; with none, says what is still to do')
    .option('--json', 'print the readings as JSON, and write nothing')
    .option('--assign <page=sheet[:number]>', 'say whose an unidentified page is (may be repeated)', repeated)
    .option('--ignore <page>', 'leave a page out (may be repeated)', repeated)
    .addHelpText('after', examples('scan midterm scans.pdf', 'scan midterm --assign p04k2x9c1mf=K7QF:2'))
    .action(scan);
}
