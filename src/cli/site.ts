import type { Command } from 'commander';
import { counted } from '../core/message/phrase.js';
import { writeWhole } from '../node/files.js';
import { bundledTemplates } from '../node/package.js';
import {
  bankFrom,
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
}

async function site(names: readonly string[], options: SiteOptions): Promise<void> {
  const { out } = options;
  checkIsPage(out, 'practice.html');
  const { practicePage, tryProblems } = await import('../workflow/practice-page.js');
  const { contentsOfBank, offeredIn } = await import('../student/practice/contents.js');
  const contents = contentsOfBank(await bankFrom(options), names, await conventionsFrom(options));
  tryProblems(contents);
  warn((await import('../core/variants/fair-conventions.js')).conventionWarnings(offeredIn(contents)));
  warn((await import('../paper/sheets/picture-warnings.js')).pictureWarnings(contents.problems));
  const page = practicePage(contents, bundledTemplates);
  writeWhole(out, page);
  const papers = contents.papers.length > 0 ? ` and ${counted(contents.papers.length, 'paper')}` : '';
  const size = Math.round(Buffer.byteLength(page) / 1000);
  say(`Wrote ${counted(offeredIn(contents).length, 'problem')}${papers} to ${out} (${size} kB).`);
  say('Next: open it in a browser, or put it on any web host. It shows the solutions to all that it holds.');
}

export function addSite(program: Command): void {
  program
    .command('site')
    .description('write the practice page: one file that works offline')
    .argument('[name...]', 'problems and papers, by id or by path (default: the whole bank)')
    .requiredOption('--out <file>', 'the HTML file to write')
    .addOption(conventionsOption())
    .addOption(bankOption())
    .addHelpText('after', examples('site --out practice.html', 'site first-worksheet --out week1.html'))
    .action(site);
}
