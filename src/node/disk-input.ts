import { readdirSync, statSync } from 'node:fs';
import { join, normalize, relative, sep } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import type { Input, InputFile } from '../workflow/input.js';
import { fileFault, readBytes } from './files.js';

/** It is read once, so that a copy of it is the very file that was marked. */
export function diskFile(path: string): InputFile {
  let bytes: Uint8Array | undefined;
  return {
    path,
    size: statSync(path, { throwIfNoEntry: false })?.size ?? 0,
    async read() {
      try {
        return (bytes ??= readBytes(path));
      } catch (error) {
        const fault = fileFault(error);
        throw fault === undefined ? error : new InputError(fault);
      }
    },
  };
}

function pathsIn(folder: string, leftOut?: string): string[] {
  if (leftOut !== undefined && relative(leftOut, folder) === '') return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
    .flatMap((entry) =>
      entry.isDirectory() ? pathsIn(join(folder, entry.name), leftOut) : join(folder, entry.name),
    );
}

/** A file, or a folder with the files at any depth in it that are neither hidden nor in the class folder. */
export function diskInput(path: string, classFolder?: string): Input {
  const source = classFolder && relative(classFolder, path).replaceAll(sep, '/');
  return statSync(path).isDirectory()
    ? { path: normalize(path), source, files: pathsIn(path, classFolder).map(diskFile) }
    : { ...diskFile(path), source };
}
