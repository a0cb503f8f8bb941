import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { tooLarge } from '../core/message/file-faults.js';
import { InputError } from '../core/message/input-error.js';
import { textOf } from '../workflow/input.js';

const MENDS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder; check the path',
  EISDIR: 'this is a folder; name a file',
  ENOTDIR: 'part of this path is a file, not a folder; check the path',
  EEXIST: 'a file is in the way of this folder; choose another name',
  EACCES: 'permission is denied; choose another place, or change its permissions',
  EPERM: 'it cannot be changed; close any program that has it open',
  EBUSY: 'it is in use; close the program that has it open',
  EROFS: 'this disk is read-only; choose another place',
  ENOSPC: 'the disk is full; free some room and run the command again',
  ENAMETOOLONG: 'the name is too long; choose a shorter one',
};

/** The system's refusal of a file operation, as a message; undefined for any other error. */
export function fileFault(error: unknown): string | undefined {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return undefined;
  const path = 'dest' in error ? error.dest : 'path' in error ? error.path : 'a file';
  return `${String(path)}: ${MENDS[String(error.code)] ?? error.message}`;
}

/** A file's bytes, refused before it is read if it is past `limit`. */
export function readBytes(path: string, limit: number = Infinity): Uint8Array {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError(`${path}: ${MENDS['EISDIR']}`);
  if (stats.size > limit) throw new InputError(tooLarge(path, limit));
  return readFileSync(path);
}

export function readText(path: string, limit?: number): string {
  return textOf(path, readBytes(path, limit));
}

/** Replaces a file in one step, so that an interruption leaves either the old one or the new, whole. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, contents, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
