import { listedBriefly } from '../../message/phrase.js';
import { hash } from '../../number/hash.js';
import { texWriter } from '../../render/tex.js';
import type { Output, OutputOptions } from './output.js';

/** Closes a file with a checksum, by which a later run can tell whether it has been edited. */
function sealed(tex: string): string {
  return `${tex}% Once you edit this file, markscheme leaves it alone (checksum ${hash(tex).toString(16)}).\n`;
}

function isEdited(bytes: Uint8Array | undefined): boolean {
  if (!bytes) return false;
  const text = new TextDecoder().decode(bytes).replaceAll('\r\n', '\n');
  return sealed(text.slice(0, text.lastIndexOf('% Once'))) !== text;
}

export function texOutput({ folder, templates, page, write }: OutputOptions): Output {
  const writer = texWriter(templates, page);
  const edited: string[] = [];
  async function put(path: string, tex: string): Promise<void> {
    if (folder && isEdited(await folder.read(path))) edited.push(folder.shown(path));
    else await write(path, sealed(tex.replaceAll('\r\n', '\n')));
  }
  return {
    async add({ name, sheet, solution }) {
      await put(`sheets/${name}.tex`, writer(sheet));
      await put(`solutions/${name}.tex`, writer(solution));
    },
    finish() {
      if (edited.length === 0) return [];
      return [
        `kept your edits to ${listedBriefly(edited)}; to have a file written afresh, delete it and run this again`,
      ];
    },
  };
}
