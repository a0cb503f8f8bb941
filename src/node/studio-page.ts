import { readdirSync, readFileSync } from 'node:fs';
import { InputError } from '../core/message/input-error.js';
import type { Bank } from '../core/problem/bank.js';
import { appPage } from '../paper/render/app-page.js';
import { catalogueOf } from '../paper/sheets/catalogue.js';
import type { Assets } from '../web/studio/assets.js';
import type { Source } from '../web/studio/bank/text-bank.js';
import { bundledTemplates, packagePath } from './package.js';

const PACKED = packagePath('dist', 'studio', 'packed');
const isOwn = (name: string): boolean => name.startsWith('studio.');

function assetsOf(bank: Bank): Assets {
  const { entries: listings, faults } = catalogueOf(bank);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const scripts = readdirSync(packagePath('dist')).flatMap((name) =>
    name.endsWith('.js.sha256') ? [name, name.replace(/\.sha256$/, '')] : [],
  );
  const names = [...readdirSync(packagePath('templates')), ...scripts].filter((name) => !isOwn(name));
  // The paths on this computer are nobody else's business.
  const sourceOf = (id: string): Source => {
    const definition = bank.open(id);
    const pictures = Object.entries((definition.kind === 'problem' && definition.pictures) || {});
    return {
      path: `${bank.isBundled?.(definition) ? 'problems/' : ''}${id}.yaml`,
      text: definition.file.text,
      pictures: Object.fromEntries(pictures.map(([path, { data }]) => [path, data])),
    };
  };
  return {
    templates: Object.fromEntries(names.map((name) => [name, bundledTemplates(name)])),
    bank: Object.fromEntries(bank.ids.map((id) => [id, sourceOf(id)])),
    catalogue: listings,
    packed: readdirSync(PACKED).map((name) => name.replace(/\.br$/, '')),
  };
}

/** The studio, as one file that needs no other. */
export function studioPage(bank: Bank): string {
  const assets = assetsOf(bank);
  const screens = readdirSync(packagePath('templates')).filter((name) => /^studio\..+\.css$/.test(name));
  const packed = assets.packed.map(
    (name) =>
      `<script type="text/plain" id="packed/${name}">${readFileSync(`${PACKED}/${name}.br`, 'base64')}</script>`,
  );
  const more = {
    screenStyles: screens.map((name) => bundledTemplates(name)).join(''),
    packed: packed.join('\n'),
  };
  return appPage(
    { name: 'studio', title: 'markscheme studio', json: JSON.stringify(assets), more },
    bundledTemplates,
  );
}
