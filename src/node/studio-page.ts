import { readdirSync, readFileSync } from 'node:fs';
import { InputError } from '../message/input-error.js';
import type { Bank } from '../problem/bank.js';
import type { SourceFile } from '../problem/source.js';
import { listingsOf } from '../sheets/listing.js';
import type { Assets } from '../web/studio/assets.js';
import { bundledTemplates, packagePath } from './package.js';

const PACKED = packagePath('dist', 'studio', 'packed');
const isOwn = (name: string): boolean => name.startsWith('studio.');

function assetsOf(bank: Bank): Assets {
  const { listings, faults } = listingsOf(bank);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const scripts = readdirSync(packagePath('dist')).flatMap((name) =>
    name.endsWith('.js.sha256') ? [name, name.replace(/\.sha256$/, '')] : [],
  );
  const names = [...readdirSync(packagePath('templates')), ...scripts].filter((name) => !isOwn(name));
  // The paths on this computer are nobody else's business.
  const sourceOf = (id: string): SourceFile => {
    const definition = bank.open(id);
    return {
      path: `${bank.isBundled?.(definition) ? 'problems/' : ''}${id}.yaml`,
      text: definition.file.text,
    };
  };
  return {
    templates: Object.fromEntries(names.map((name) => [name, bundledTemplates(name)])),
    bank: Object.fromEntries(bank.ids.map((id) => [id, sourceOf(id)])),
    catalogue: listings,
    packed: readdirSync(PACKED).map((name) => name.replace(/\.gz$/, '')),
  };
}

/** The studio, as one file that needs no other. */
export function studioPage(bank: Bank): string {
  const assets = assetsOf(bank);
  const screens = readdirSync(packagePath('templates')).filter((name) => /^studio\..+\.css$/.test(name));
  const pieces: Readonly<Record<string, string>> = {
    style: ['blocks.css', 'views.css', 'views.question.css', 'studio.css', ...screens]
      .map(bundledTemplates)
      .join(''),
    assets: JSON.stringify(assets).replaceAll('<', '\\u003c'),
    script: bundledTemplates('studio.js'),
    scriptHash: bundledTemplates('studio.js.sha256'),
    packed: assets.packed
      .map(
        (name) =>
          `<script type="text/plain" id="packed/${name}">${readFileSync(`${PACKED}/${name}.gz`, 'base64')}</script>`,
      )
      .join('\n'),
  };
  return bundledTemplates('studio.html').replace(/\{\{(\w+)\}\}/g, (_, name: string) => pieces[name] ?? '');
}
