import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { counted, quoted } from '../core/message/phrase.js';
import { writeOutput } from '../node/output-file.js';
import { bundledTemplates } from '../node/package.js';
import {
  bankOption,
  type BankOptions,
  checkIsPage,
  conventionsFrom,
  conventionsOption,
  type ConventionsOptions,
  examples,
} from './options.js';
import { say, warn } from './terminal.js';

interface SiteOptions extends BankOptions, ConventionsOptions {
  readonly out: string;
  readonly bundled?: boolean;
  readonly scorm?: boolean;
}

async function site(given: readonly string[], options: SiteOptions): Promise<void> {
  const { out, scorm } = options;
  if (!scorm) checkIsPage(out, 'practice.html');
  else if (!/\.zip$/i.test(out))
    throw new InputError(`--out ${quoted(out)} is not a zip; with --scorm, name one such as practice.zip`);
  const { practicePage, tryProblems } = await import('../workflow/practice-page.js');
  const { contentsOfBank, offeredIn } = await import('../student/practice/contents.js');
  const { toPublish } = await import('../node/publishing.js');
  const { bank, names } = toPublish(given, options.bank ?? [], options.bundled ?? false);
  const contents = contentsOfBank(bank, names, await conventionsFrom(options));
  tryProblems(contents);
  warn((await import('../paper/sheets/problem-warnings.js')).problemWarnings(offeredIn(contents)));
  const page = practicePage(contents, bundledTemplates);
  const file = scorm ? (await import('../paper/render/scorm.js')).scormPackage(contents.title, page) : page;
  await writeOutput('site', out, file);
  const papers = contents.papers.length > 0 ? ` and ${counted(contents.papers.length, 'paper')}` : '';
  const size = Math.round(Buffer.byteLength(file) / 1000);
  say(`Wrote ${counted(offeredIn(contents).length, 'problem')}${papers} to ${out} (${size} kB).`);
  if (options.bank && given.length === 0)
    say('It holds none of your own problems. To publish them, name them or their folder.');
  const next = scorm
    ? 'add it to your course as a SCORM activity'
    : 'open it in a browser, or put it on any web host';
  say(`Next: ${next}. It shows the solutions to all that it holds.`);
  if (scorm)
    say(
      'Its score is for practice only: it comes from the student’s own browser, so they can make it anything.',
    );
}

export function addSite(program: Command): void {
  program
    .command('site')
    .description('write the practice page: one file that works offline')
    .argument('[name...]', 'problems, papers or folders of them (default: the bundled bank)')
    .requiredOption('--out <file>', 'the HTML file to write; with --scorm, the zip')
    .option('--scorm', 'write it as an activity for an LMS, which reports a score, for practice only')
    .option('--bundled', 'add the whole bundled bank to what is named')
    .addOption(conventionsOption())
    .addOption(bankOption())
    .addHelpText(
      'after',
      examples(
        'site --out practice.html',
        'site first-worksheet --out week1.html',
        'site --scorm --out practice.zip',
        'site my-problems --bundled --out practice.html',
      ),
    )
    .action(site);
}
