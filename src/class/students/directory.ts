import { nearest } from '../../core/message/suggest.js';
import type { Sheet, Student } from '../../paper/sheets/record.js';
import { comparable, type Identity, UNIQUE_DETAILS } from './identity.js';

/** A student on the roster, with the sheet issued to them. */
export interface Enrolled {
  readonly student: Student;
  readonly sheet: Sheet;
}

export interface Directory {
  readonly enrolled: readonly Enrolled[];
  /** By id, or failing that by email or by a gradebook's id. */
  readonly find: (text: string) => Enrolled | undefined;
  /** Everyone whom a row names: more than one if its columns disagree. */
  readonly named: (who: Identity) => Enrolled[];
  /** Another student, whose own number in the university is what this folder has as somebody's id. */
  readonly alsoKnownBy: (id: string) => Enrolled | undefined;
  readonly byName: (name: string) => Enrolled | undefined;
  /** Whom an unknown id, email or name may be meant for. It is for suggesting, never for marking. */
  readonly near: (who: Identity) => Enrolled | undefined;
}

/** Edit distances worked out in a run, so that a file of strangers is still reported quickly. */
const MOST_COMPARISONS = 2_000_000;

export const withoutZeros = (id: string): string => comparable(id).replace(/^0+(?=.)|\.0+$/g, '');

type Index = ReadonlyMap<string, Enrolled | undefined>;

/** Made when first needed. A key that two students share finds neither. */
function indexBy(
  enrolled: readonly Enrolled[],
  keysOf: (student: Student) => readonly (string | undefined)[],
): () => Index {
  let index: Map<string, Enrolled | undefined> | undefined;
  return () => {
    if (index) return index;
    index = new Map();
    for (const each of enrolled) {
      for (const key of keysOf(each.student).flatMap((text) => (text ? comparable(text) : [])))
        index.set(key, index.has(key) && index.get(key) !== each ? undefined : each);
    }
    return index;
  };
}

export function directoryOf(sheets: readonly Sheet[]): Directory {
  const enrolled = sheets.flatMap((sheet) => (sheet.student ? [{ student: sheet.student, sheet }] : []));
  const ids = indexBy(enrolled, ({ id }) => [id]);
  const emails = indexBy(enrolled, ({ email }) => [email]);
  const aliases = indexBy(enrolled, ({ details }) =>
    UNIQUE_DETAILS.map((heading) => (heading === 'Canvas ID' ? undefined : details?.[heading])),
  );
  const numbers = indexBy(enrolled, ({ details }) => [details?.['SIS User ID'], details?.['ID number']]);
  const names = indexBy(enrolled, ({ name, details }) => [name, details?.['Sortable name']]);
  const unpadded = indexBy(enrolled, ({ id }) => [withoutZeros(id)]);
  const canvasIds = indexBy(enrolled, ({ details }) => [details?.['Canvas ID']]);
  const look = (index: () => Index, text: string | undefined): Enrolled | undefined =>
    text === undefined ? undefined : index().get(comparable(text));
  // 429 is more likely to be 0429 without its zero than another student's number in Canvas.
  const find = (text: string | undefined): Enrolled | undefined =>
    look(ids, text) ??
    look(emails, text) ??
    look(aliases, text) ??
    (look(unpadded, text && withoutZeros(text)) ? undefined : look(canvasIds, text));

  let comparisons = 0;
  function closest(index: () => Index, text: string | undefined): Enrolled | undefined {
    if (text === undefined || text.length > 100 || (comparisons += enrolled.length) > MOST_COMPARISONS)
      return undefined;
    return look(index, nearest(comparable(text), index().keys()));
  }

  return {
    enrolled,
    find,
    named({ id, email, details }) {
      const canvasId = details?.['Canvas ID'];
      // Canvas numbers its users itself, and its 429 is not the university's.
      const byNumber = id === details?.['SIS User ID'] ? look(numbers, id) : undefined;
      const byId = id === canvasId ? undefined : (byNumber ?? find(id));
      const found = [byId, find(email), look(canvasIds, canvasId)];
      const others = [details?.['Username'], details?.['SIS Login ID']].map(find);
      return [...new Set([...found, ...others])].filter((each) => each !== undefined);
    },
    alsoKnownBy(id) {
      const other = look(numbers, id);
      return other === find(id) ? undefined : other;
    },
    byName: (name) => look(names, name),
    near: ({ id, email, name }) =>
      look(unpadded, id && withoutZeros(id)) ??
      look(names, name) ??
      look(names, id) ??
      closest(ids, id) ??
      closest(emails, email),
  };
}
