import type { Student } from '../../paper/sheets/record.js';
import { groupedBy } from '../grouped-by.js';
import type { Uploader } from '../intake/responses/submission.js';
import type { Directory, Enrolled } from './directory.js';

/** An LMS drops a name's punctuation from a file's name, and Canvas its spaces too. */
const wordsOf = (name: string | undefined): string[] =>
  (name ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]|['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The family name may come first or last. */
function spellingsOf({ name, details }: Student): Set<string> {
  const turns = (words: string[]): string[] =>
    words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
  return new Set([name, details?.['Sortable name']].flatMap((each) => turns(wordsOf(each).slice(0, 10))));
}

/** Whether one name is the other with more words, as with a middle name. */
export function isLongerForm(a: string | undefined, b: string | undefined): boolean {
  const [shorter = [], longer = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return (
    shorter.length > 1 && shorter.length < longer.length && shorter.every((word) => longer.includes(word))
  );
}

/** Whether the roster has another Canvas id for the student than the uploader's. */
export function isSurelyAnother({ who }: Uploader, { details }: Student): boolean {
  const [theirs, ours] = [who.details?.['Canvas ID'], details?.['Canvas ID']];
  return theirs !== undefined && ours !== undefined && theirs !== ours;
}

/** Those on the roster whom an uploader may be: by id or email, or failing that by name. */
export function recogniser(directory: Directory): (uploader: Uploader) => Enrolled[] {
  const spellings = directory.enrolled.flatMap((each) =>
    [...spellingsOf(each.student)].map((spelling) => ({ spelling, each })),
  );
  const byName = groupedBy(spellings, ({ spelling }) => spelling);
  return (uploader) => {
    const { email } = uploader.who;
    const known = directory.named(uploader.who);
    // A form collects the email itself, so that outranks an id typed beside it.
    if (!uploader.lms && email !== undefined) {
      const owner = directory.find(email);
      return owner ? [owner] : known.filter(({ student }) => student.email === undefined);
    }
    // Anyone can type any name into a form.
    if (known.length > 0 || (!uploader.lms && uploader.who.id !== undefined)) return known;
    const namesakes = (byName.get(wordsOf(uploader.who.name).join('')) ?? []).map(({ each }) => each);
    return namesakes.filter(({ student }) => !isSurelyAnother(uploader, student));
  };
}
