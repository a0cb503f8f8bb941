import { base64 } from '@scure/base';
import { imageMeta } from 'image-meta';
import { InputError } from '../message/input-error.js';
import { LIMITS } from '../message/limits.js';
import { quoted } from '../message/phrase.js';
import { hash } from '../number/hash.js';
import { longTextsOf, textsOf } from './contents.js';
import { picturesIn, type PictureUse } from './picture-syntax.js';
import type { PictureFile, Problem } from './problem.js';
import { type Fault, offsetInFile } from './source.js';

/**
 * The bytes of a file, by its path from the problem's folder, or undefined if there is none. The path never leads
 * out of that folder. It may refuse a file with an `InputError`.
 */
export type PictureReader = (path: string) => Uint8Array | undefined;

export const TOO_LARGE: string = `it takes the problem's pictures past the limit of ${LIMITS.pictureBytes / 1000} kB; save it with fewer pixels, or as a JPEG`;

/** How each kind begins, and the mark that ends it. */
const KINDS = [
  { type: 'png', first: [0x89, 0x50, 0x4e, 0x47], last: [0x49, 0x45, 0x4e, 0x44] },
  { type: 'jpeg', first: [0xff, 0xd8, 0xff], last: [0xff, 0xd9] },
] as const;

const DAMAGED = 'the file is damaged or cut short; save it again';

function sizeOf(bytes: Uint8Array): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch {
    throw new InputError(DAMAGED);
  }
}

function pictureFile(bytes: Uint8Array): PictureFile {
  const holds = (mark: readonly number[], at: number): boolean =>
    mark.every((byte, index) => bytes[at + index] === byte);
  const kind = KINDS.find(({ first }) => holds(first, 0));
  if (!kind) throw new InputError('it is not a PNG or a JPEG; save it as one of those');
  const { width, height, orientation = 1 } = sizeOf(bytes);
  if (!(width > 0 && height > 0) || !bytes.some((_, at) => holds(kind.last, at)))
    throw new InputError(DAMAGED);
  if (Math.max(width, height) > LIMITS.pictureSide)
    throw new InputError(
      `it is ${width} by ${height} pixels, past the limit of ${LIMITS.pictureSide} a side; make it smaller`,
    );
  if (orientation > 1)
    throw new InputError(
      'a camera has marked it to be turned, which not every format obeys; save it upright as a PNG',
    );
  const data = base64.encode(bytes);
  const id = `${hash(data).toString(36)}-${bytes.length.toString(36)}`;
  return {
    name: `picture-${id}.${kind.type === 'png' ? 'png' : 'jpg'}`,
    type: `image/${kind.type}`,
    width,
    height,
    data,
  };
}

/** What comes before a picture on its line, if that is in a table, a heading or emphasis. */
const NO_ROOM_FOR_A_PICTURE = /^\s*(?:\||#+ )|[*_]$/;

function whyNotShown({ alt, path, percent }: PictureUse, isInAParagraph: boolean): string | undefined {
  if (/^(?:[a-z][\w+.-]+:|\/\/|www\.)/i.test(path))
    return 'a picture cannot come from an address; save it beside the problem, and give the name of its file';
  if (/^(?:[a-z]:|[/~])|(?:^|\/)\.\.(?:\/|$)/i.test(path))
    return 'a picture must be beside the problem, or in a folder below it; copy it there';
  if (path.includes('{{'))
    return 'the name of a file cannot hold a value; choose between pictures with {{#if}}';
  if (!isInAParagraph)
    return 'a picture cannot go here; give it a paragraph in the stem, a prompt, a hint or an explanation';
  if (alt === '')
    return 'it has no alternative text; say between the [ ] what it shows, for a student who cannot see it';
  return Number.isNaN(percent)
    ? 'its width must be from 1% to 100% of the line; write {width=50%}'
    : undefined;
}

/**
 * The problem with the pictures that its texts name. One that cannot be shown is a fault for `validate`, but leaves
 * the problem usable: it is printed as it was typed, as it was by releases that had no pictures.
 */
export function withPictures(problem: Problem, read: PictureReader): Problem {
  const pictures = new Map<string, PictureFile>();
  const pictureFaults: Fault[] = [];
  const longTexts = longTextsOf(problem);
  let room: number = LIMITS.pictureBytes;

  function take(path: string): void {
    if (pictures.has(path)) return;
    const bytes = read(path);
    if (!bytes)
      throw new InputError("there is no such file; check its name, and put it in the problem's folder");
    if (bytes.length > room) throw new InputError(TOO_LARGE);
    pictures.set(path, pictureFile(bytes));
    room -= bytes.length;
  }

  for (const template of textsOf(problem)) {
    for (const use of picturesIn(template.text)) {
      const before = template.text.slice(template.text.lastIndexOf('\n', use.at) + 1, use.at);
      try {
        const fault = whyNotShown(use, longTexts.includes(template) && !NO_ROOM_FOR_A_PICTURE.test(before));
        if (fault) throw new InputError(fault);
        take(use.path);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const at = offsetInFile(problem.file, template, use.at);
        pictureFaults.push({
          at,
          message: `the picture ${quoted(use.path)} cannot be shown: ${error.message}`,
        });
      }
    }
  }
  return {
    ...problem,
    ...(pictures.size > 0 && { pictures: Object.fromEntries(pictures) }),
    ...(pictureFaults.length > 0 && { pictureFaults }),
  };
}
