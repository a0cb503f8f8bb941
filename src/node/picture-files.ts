import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
import { type PictureReader, TOO_LARGE } from '../core/problem/pictures.js';
import { fileFault } from './files.js';

/** Reads pictures from a folder and those below it, and from nowhere else that a link might lead. */
export function picturesInFolder(folder: string): PictureReader {
  return (name) => {
    const path = join(folder, name);
    if (!existsSync(path) || !statSync(path).isFile()) return undefined;
    if (!realpathSync(path).startsWith(join(realpathSync(folder), sep)))
      throw new InputError("it is a link to a file outside the problem's folder; copy the file there");
    if (statSync(path).size > LIMITS.pictureBytes) throw new InputError(TOO_LARGE);
    try {
      return readFileSync(path);
    } catch (error) {
      throw new InputError(fileFault(error) ?? String(error));
    }
  };
}
