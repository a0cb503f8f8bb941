import { InputError } from '../../../core/message/input-error.js';
import { listed, quoted } from '../../../core/message/phrase.js';
import { isObject } from '../../../core/stored/format.js';
import { columnsIn, type Mapping } from './columns.js';
import { submissionReader } from './from-table.js';
import { handInIn, submissionOf } from './hand-in.js';
import { askedIn, labelRange, type Outline } from './labels.js';
import type { Given, Submission } from './submission.js';
import { documentsIn, SHAPE } from './yaml-documents.js';

/** Question, part and cell, below `answers`. */
const DEEPEST = 4;

function textOf(value: unknown): string {
  if (typeof value === 'string') return /^(null|~)$/i.test(value) ? '' : value.trim();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return value === null || value === undefined ? '' : '(not a single answer)';
}

/** A matrix may be a list of rows. */
const givenOf = (value: unknown): Given => (Array.isArray(value) ? value.flat().map(textOf) : textOf(value));

/** `1: {a: {2: 50}}` is `1a.2: 50`. */
function flattened(map: Readonly<Record<string, unknown>>, prefix: string, depth: number): [string, Given][] {
  return Object.entries(map).flatMap(([written, held]) => {
    // With no space after its colon, the whole of {1a:0.94} is a key.
    const joined = textOf(held) === '' ? /^([^:]+):(.+)$/s.exec(written) : null;
    const [key, value] = [joined?.[1] ?? written, joined?.[2] ?? held];
    const label = prefix === '' || /^\D/.test(key) ? prefix + key : `${prefix}.${key}`;
    return isObject(value) && depth < DEEPEST
      ? flattened(value, label, depth + 1)
      : [[label, givenOf(value)]];
  });
}

/** One student's answers, from `{sheet, student, answers}`; the answers may also stand beside the sheet. */
export function submissionIn(
  place: string,
  data: unknown,
  outline: Outline,
  mappings: readonly Mapping[] = [],
): Submission {
  const handIn = handInIn(data);
  if (handIn) return submissionOf(place, handIn);
  if (!isObject(data)) return { place, who: {}, answers: [], fault: `it holds no answers; ${SHAPE}` };
  const isAnswers = (key: string): boolean => /^(answers?|responses?)$/i.test(key.trim());
  const [, answers] = Object.entries(data).find(([key]) => isAnswers(key)) ?? [];
  const outer = flattened(Object.fromEntries(Object.entries(data).filter(([key]) => !isAnswers(key))), '', 1);
  const entries = [...outer, ...(isObject(answers) ? flattened(answers, '', 1) : [])];
  const columns = columnsIn(
    entries.map(([key]) => key),
    outline,
    mappings,
  );
  const submission = submissionReader(columns)(
    place,
    entries.map(([, given]) => given),
  );
  if (!isObject(answers) && textOf(answers) !== '')
    return { ...submission, fault: `its answers have no labels; ${SHAPE}, with a space after each colon` };
  // In {1a: 0,94} the comma ends the answer, and 94 becomes a key.
  const split = entries.find(([key, given]) => /^\d+%?$/.test(key) && given === '');
  if (split && entries.some(([, given]) => typeof given === 'string' && /^-?\d+$/.test(given))) {
    const fault = `a comma seems to have split an answer before ${split[0]}; put the answer in quotation marks`;
    return { ...submission, fault };
  }
  const isUnknown = (index: number): boolean =>
    columns[index]?.kind === 'stray' ||
    (columns[index]?.kind === 'ignored' && (index >= outer.length || submission.answers.length === 0));
  const unknown = entries.filter((_, index) => isUnknown(index)).map(([key]) => quoted(key));
  if (unknown.length === 0) return submission;
  const keys = listed(unknown.slice(0, 8), 'and');
  return {
    ...submission,
    doubt: `ignored ${keys}, which the paper does not ask for; it has ${labelRange(outline)}`,
  };
}

/** After a number, ` # rounded` is a comment; in a written answer, ` #1` is part of it. */
function withWrittenWhole(plain: Submission, commented: Submission, outline: Outline): Submission {
  const written = new Set(
    askedIn(outline).flatMap(({ label, answer }) => (answer.kind === 'written' ? label : [])),
  );
  const answers = [
    ...plain.answers.filter(([label]) => !written.has(label)),
    ...commented.answers.filter(([label]) => written.has(label)),
  ];
  return { ...plain, answers };
}

/** The submissions in a YAML or JSON file: usually one, but it may hold a list. */
export function submissionsInYaml(
  path: string,
  text: string,
  outline: Outline,
  mappings: readonly Mapping[],
): Submission[] {
  const documents = documentsIn(path, text);
  if (!documents.some(({ data }) => isObject(data)))
    throw new InputError(`${path}: the file holds no answers; ${SHAPE}`);
  return documents.map(({ data, withComments }, index) => {
    const place = documents.length > 1 ? `${path}, entry ${index + 1}` : path;
    const read = (each: unknown): Submission => submissionIn(place, each, outline, mappings);
    return withComments ? withWrittenWhole(read(data), read(withComments), outline) : read(data);
  });
}
