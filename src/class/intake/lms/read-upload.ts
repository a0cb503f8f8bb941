import MarkdownIt from 'markdown-it';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import { naturalOrder } from '../../natural-order.js';
import { submissionsInYaml } from '../responses/from-yaml.js';
import { handInPastedIn } from '../responses/hand-in-line.js';
import { submissionOf } from '../responses/hand-in.js';
import type { Outline } from '../responses/labels.js';
import type { Submission } from '../responses/submission.js';
import { type Named, namedEntries } from './entry-names.js';

/** A file of a download. Its name is only ever read, and never used as a path. */
export interface Entry {
  readonly name: string;
  /** Undefined unless it may hold answers. */
  readonly bytes?: Uint8Array;
}

const KINDS: readonly (readonly [RegExp, string])[] = [
  [/\.pdf$/i, 'a PDF'],
  [/\.(jpe?g|png|gif|heic|heif|webp|tiff?|bmp)$/i, 'a picture'],
  [/\.(docx?|odt|pages|rtf|xlsx?|ods|pptx?)$/i, 'a document'],
  [/\.(zip|rar|7z|gz)$/i, 'an archive'],
];
/** A file so small may be a hand-in under the wrong ending. */
const SMALL = 20_000;
/** A hand-in is a few kilobytes. */
const LARGEST = 1_000_000;
const ASK = 'ask for the file that Hand in saves';

const kindOf = (name: string): string | undefined => KINDS.find(([ending]) => ending.test(name))?.[1];

export const mayHoldAnswers = (name: string, size: number): boolean =>
  size <= (kindOf(name) ? SMALL : LARGEST);

const { unescapeAll } = new MarkdownIt().utils;

export const withoutEntities = (html: string): string =>
  html.replace(/&#?\w{1,8};/g, (entity) => unescapeAll(entity));

/** What was typed in an LMS's text box. Canvas puts the assignment's title above it. */
function typedIn(html: string): string {
  const [, afterTitle] = html.split('</h1>', 2);
  const text = (afterTitle ?? html)
    .replace(/<br\b[^<>]*>\n?|<\/(p|div|li)>\n?/gi, '\n')
    .replace(/<[^<>]*>/g, '');
  return withoutEntities(text).trim();
}

/** The answers in some text, as a pasted line, JSON or YAML; or why there are none. */
export function answersInText(
  place: string,
  text: string,
  outline: Outline,
): Submission | string | undefined {
  const pasted = handInPastedIn(text);
  if (pasted && !text.includes('"paperId"')) return submissionOf(place, pasted);
  try {
    const [only, another] = submissionsInYaml('', text, outline, []);
    if (another) return 'it holds the answers of more than one student';
    const isAnswers = only && (only.answers.length > 0 || only.paper || /"?(paperId|answers)"?:/.test(text));
    return isAnswers ? { ...only, place, time: undefined } : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return /(paperId|answers)"?:/.test(text)
      ? `it is cut short or changed (at line ${error.message.slice(1).split(';', 1)[0]})`
      : undefined;
  }
}

function answersIn(
  place: string,
  bytes: Entry['bytes'],
  named: Named,
  outline: Outline,
): Submission | string | undefined {
  const file = quoted(named.file);
  const text = new TextDecoder().decode(bytes);
  if (named.isOnlineText && bytes) return answersInText(place, typedIn(text), outline);
  if (/\.(m?html?|webarchive)$/i.test(named.file) && (!bytes || /<script\b/i.test(text)))
    return `${file} is a web page, perhaps the homework page itself, which holds no answers`;
  const found = bytes && !text.includes('\0') ? answersInText(place, text, outline) : undefined;
  const what = kindOf(named.file) ?? (bytes ? undefined : 'too large');
  return found ?? (what ? `${file} is ${what}, and not a hand-in` : `${file} is not a hand-in`);
}

interface Upload extends Named {
  readonly place: string;
  readonly found: Submission | string | undefined;
}

/** Each sender's uploads, the likeliest to be the latest last: `week1 (2).json` was saved after `week1.json`. */
function inOrder(uploads: readonly Upload[]): Upload[] {
  const stem = ({ file }: Upload): string => file.replace(/\.\w+$/, '');
  return uploads.toSorted(
    (a, b) =>
      naturalOrder(a.uploader?.key ?? '', b.uploader?.key ?? '') ||
      (a.uploader?.order ?? 0) - (b.uploader?.order ?? 0) ||
      naturalOrder(stem(a), stem(b)),
  );
}

/** A submission for each file of a download. One that is not a hand-in has a fault, and stops no other. */
export function uploadsIn(path: string, entries: readonly Entry[], outline: Outline): Submission[] {
  const read = inOrder(
    namedEntries(entries.map(({ name }) => name)).map((named, index) => {
      const { name = '', bytes } = entries[index] ?? {};
      const place = `${path}, ${name.replace(/\p{Cc}/gu, ' ').slice(0, 300)}`;
      return { ...named, place, found: answersIn(place, bytes, named, outline) };
    }),
  );
  const withFiles = new Set(read.flatMap(({ found, uploader }) => (found ? uploader?.key : [])));
  const withHandIns = new Set<string | undefined>(
    read.flatMap(({ found, uploader }) =>
      typeof found === 'object' && found.paper ? (uploader?.key ?? []) : [],
    ),
  );
  const withAnswers = new Set(
    read.flatMap(({ found, uploader }) => (typeof found === 'object' ? (uploader?.key ?? []) : [])),
  );
  return read.flatMap(({ place, uploader, found, file }): Submission[] => {
    // A remark such as "1b: I was not sure" reads as an answer, but is none beside what the homework page saved.
    if (typeof found === 'object')
      return !found.paper && withHandIns.has(uploader?.key) ? [] : [{ ...found, uploader }];
    // Beside a file, online text such as "see attached" needs no remark.
    if (found === undefined && withFiles.has(uploader?.key)) return [];
    // Nor does a photograph of their working, beside a hand-in.
    if (uploader && kindOf(file) && withAnswers.has(uploader.key)) return [];
    const fault =
      found === undefined
        ? 'the online text holds no hand-in; ask for the line that Hand in copies'
        : `${found}; ${ASK}`;
    return [{ place, uploader, who: {}, answers: [], fault }];
  });
}
