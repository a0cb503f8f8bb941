import { base64 } from '@scure/base';
import type { SheetDocument } from '../../paper/document/document.js';
import { picturesOn } from '../../paper/document/pictures.js';
import { listedBriefly } from '../../core/message/phrase.js';
import { hash } from '../../core/number/hash.js';
import { texWriter } from '../../paper/render/tex.js';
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
  const written = new Set<string>();
  /** LaTeX cannot hold a picture, so each lies once beside the files that show it. */
  async function putPictures(beside: string, sheet: SheetDocument): Promise<void> {
    for (const { name, data } of picturesOn(sheet)) {
      const path = `${beside}/${name}`;
      if (!written.has(path)) await write(path, base64.decode(data));
      written.add(path);
    }
  }
  return {
    async add({ name, sheet, solution }) {
      await put(`sheets/${name}.tex`, writer(sheet));
      await put(`solutions/${name}.tex`, writer(solution));
      await putPictures('sheets', sheet);
      await putPictures('solutions', solution);
    },
    finish() {
      if (edited.length === 0) return [];
      return [
        `kept your edits to ${listedBriefly(edited)}; to have a file written afresh, delete it and run this again`,
      ];
    },
  };
}
