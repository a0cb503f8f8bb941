import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../core/message/input-error.js';
import { quoted } from '../core/message/phrase.js';
import { readText, writeWhole } from '../node/files.js';
import { packagePath } from '../node/package.js';
import { canBeProblemId } from '../paper/sheets/file-names.js';
import { examples } from './options.js';
import { asArgument, say } from './terminal.js';

const SCHEMA = 'problem.schema.json';

function newProblem(name: string, { bank = '.' }: { readonly bank?: string }): void {
  const id = name.replace(/\.ya?ml$/i, '');
  if (!canBeProblemId(id)) {
    throw new InputError(
      `${quoted(name)} cannot be an id; use letters, digits and hyphens, such as spam-filter, and --bank for its folder`,
    );
  }
  const path = join(bank, `${id}.yaml`);
  if (existsSync(path)) throw new InputError(`${path}: this file already exists; choose another id`);
  writeWhole(path, readText(packagePath('templates', 'new-problem.yaml')));
  if (!existsSync(join(bank, SCHEMA)))
    writeWhole(join(bank, SCHEMA), readText(packagePath('problems', SCHEMA)));
  say(`Wrote ${path}. Beside it, ${SCHEMA} lets an editor complete and check it.`);
  say(`Next: edit it, then run: markscheme validate ${asArgument(path)}`);
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a problem from a commented example')
    .argument('<id>', 'its name, which is also its file name')
    .option('--bank <dir>', 'the folder to put it in (default: this one)')
    .addHelpText('after', examples('new spam-filter'))
    .action(newProblem);
}
