import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted, countText, listed } from '../core/message/phrase.js';
import type { ScannedAnswer } from '../class/intake/scan/scripts.js';
import { CHECK_PAGE, CHECKS } from '../workflow/scan/paths.js';
import type { Scanned } from '../workflow/scan/scan.js';
import { examples, repeated } from './options.js';
import { withProgress } from './progress.js';
import { asArgument, print, printJson, say, warn } from './terminal.js';

interface ScanOptions {
  readonly json?: boolean;
  readonly assign?: readonly string[];
  readonly ignore?: readonly string[];
  readonly acceptBlanks?: boolean;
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
    pages: pages.map((each) => {
      const { id, place, status } = each;
      return {
        id,
        place,
        status,
        ...(each.status === 'read' ? { sheet: each.sheet, page: each.page } : { why: each.why }),
      };
    }),
    warnings,
  };
}

async function summarise(dir: string, { pages, scans, scripts }: Scanned): Promise<void> {
  const { doubtCounts, pageTally } = await import('../workflow/scan/account.js');
  if (pages.length > 0) print(`${counted(pages.length, 'page')}: ${pageTally(pages)}.`);
  const { doubts, blanks } = doubtCounts(scripts);
  const unidentified = scans.stack.filter(({ status }) => status === 'unidentified').length;
  print(
    `${countText(scripts.length)} of ${counted(scans.record.sheets.length, 'sheet')} scanned so far; ${counted(doubts, 'reading needs', 'readings need')} a check.`,
  );
  const lossy = pages.filter(({ status, isGrey }) => status === 'read' && isGrey === false).length;
  if (lossy > 0)
    print(
      `${counted(lossy, 'page is', 'pages are')} in black and white, which can lose pencil altogether; scan in grey if you can.`,
    );
  const jobs = [
    ...(unidentified > 0 ? ['assign or ignore each unidentified page'] : []),
    ...(doubts > blanks ? [`fill in ${join(dir, CHECKS)}`] : []),
  ];
  const run = (command: string): string => `run: markscheme ${command} ${asArgument(dir)}`;
  const steps = [
    (jobs.length > 0 || blanks > 0) && listed([`open ${join(dir, CHECK_PAGE)}`, ...jobs], 'and'),
    blanks > 0 &&
      `if the ${counted(blanks, 'answer there that seems blank is', 'answers there that seem blank are')} so, ${run('scan')} --accept-blanks`,
    `${jobs.length + blanks > 0 ? 'then ' : ''}${run('grade')}`,
  ];
  if (scans.stack.length > 0) say(`Next: ${steps.filter(Boolean).join('; ')}`);
}

async function scan(dir: string, paths: readonly string[], options: ScanOptions): Promise<void> {
  const workflow = await import('../workflow/scan/scan.js');
  const { parseAssignment } = await import('../workflow/scan/assignment.js');
  const { diskFolder } = await import('../node/disk-folder.js');
  const { nodeTools } = await import('../node/job-tools.js');
  const { scanEngines, scanInput, scanThreads } = await import('../node/scanning.js');
  const { sweep } = await import('../node/sweep.js');
  const asked = {
    engines: scanEngines(),
    threads: scanThreads(),
    files: [...new Set(paths)].map(scanInput),
    assign: options.assign?.map(parseAssignment),
    ignore: options.ignore,
    acceptBlanks: options.acceptBlanks,
  };
  const job = options.json ? workflow.previewScan : workflow.scan;
  const scanned = await withProgress('Reading pages', (progress) =>
    job(diskFolder(dir), nodeTools(), {
      ...asked,
      onPage(done, total) {
        sweep();
        progress(done, total);
      },
    }),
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
    .argument(
      '[file...]',
      'PDF, TIFF, JPEG or PNG files, or folders or zips of them; with none, says what is to do',
    )
    .option('--json', 'print the readings as JSON, and write nothing')
    .option('--assign <page=sheet[:number]>', 'say whose a page is, or move it (may be repeated)', repeated)
    .option('--ignore <page>', 'leave a page out (may be repeated)', repeated)
    .option('--accept-blanks', 'accept the blanks that check.html shows, but for any filled in in checks.csv')
    .addHelpText('after', examples('scan midterm scans.pdf', 'scan midterm --assign p04k2x9c1mf=K7QF:2'))
    .action(scan);
}
