import type { Command } from 'commander';
import { writeOutput } from '../node/output-file.js';
import { bankFrom, bankOption, type BankOptions, checkIsPage, examples } from './options.js';
import { say } from './terminal.js';

interface StudioOptions extends BankOptions {
  readonly out: string;
}

async function studio(options: StudioOptions): Promise<void> {
  const { out } = options;
  checkIsPage(out, 'studio.html');
  const { studioPage } = await import('../node/studio-page.js');
  const page = studioPage(await bankFrom(options));
  await writeOutput('studio', out, page);
  say(`Wrote the studio to ${out} (${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB).`);
  say('Next: open it in a browser, or give it to colleagues. It shows the solutions to all that it holds.');
}

export function addStudio(program: Command): void {
  program
    .command('studio')
    .description('write the studio: one offline page to set, mark and return papers')
    .requiredOption('--out <file>', 'the HTML file to write')
    .addOption(bankOption())
    .addHelpText(
      'after',
      examples('studio --out studio.html', 'studio --bank our-problems --out studio.html'),
    )
    .action(studio);
}
