import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listedBriefly } from '../message/phrase.js';
import { hash } from '../number/hash.js';
import { texWriter } from '../render/tex.js';
import type { Output, OutputOptions } from './formats.js';

/** Closes a file with a checksum, by which a later run can tell whether it has been edited. */
function sealed(tex: string): string {
  return `${tex}% Once you edit this file, markscheme leaves it alone (checksum ${hash(tex).toString(16)}).\n`;
}

function isEdited(path: string): boolean {
  if (!existsSync(path)) return false;
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  return sealed(text.slice(0, text.lastIndexOf('% Once'))) !== text;
}

export function texOutput({ out, templates, page, write }: OutputOptions): Output {
  const writer = texWriter(templates, page);
  const edited: string[] = [];
  function put(path: string, tex: string): void {
    if (out !== undefined && isEdited(join(out, path))) edited.push(join(out, path));
    else write(path, sealed(tex.replaceAll('\r\n', '\n')));
  }
  return {
    add({ name, sheet, solution }) {
      put(`sheets/${name}.tex`, writer(sheet));
      put(`solutions/${name}.tex`, writer(solution));
    },
    finish() {
      if (edited.length === 0) return [];
      return [
        `kept your edits to ${listedBriefly(edited)}; to have a file written afresh, delete it and run this again`,
      ];
    },
  };
}
