import { memo } from '../memo.js';
import { article, regularPlural } from '../message/grammar.js';
import { capitalised, literally } from '../message/phrase.js';
import type { Terms } from './conventions.js';

/** A course that renames one of these renames its short form too. */
export const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ['true positive rate', 'tpr'],
  ['true negative rate', 'tnr'],
  ['false positive rate', 'fpr'],
  ['false negative rate', 'fnr'],
  ['positive predictive value', 'ppv'],
  ['negative predictive value', 'npv'],
]);

/** Phrases that hold a term but mean something else. They change only if the course renames the whole phrase. */
const OTHER_THINGS = [
  'average precision',
  'interpolated precision',
  'r-precision',
  'precision-recall',
  'precision–recall',
  'balanced accuracy',
];

/** A regular expression for any of the phrases, the longest first, however their words are spaced. */
const anyOf = (phrases: readonly string[]): string =>
  phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => literally(phrase).replaceAll(' ', '\\s+'))
    .join('|');

interface Glossary {
  /** The course's word for each of the bank's, and for their short forms and plurals. */
  readonly words: ReadonlyMap<string, string>;
  /** Finds any of those, with the "a" or "an" before it. */
  readonly phrases: RegExp;
  /** "Specificity, or the true negative rate," has nothing left to explain once both are the same word. */
  readonly restatements: RegExp;
  /** Nor has "sensitivity (recall)". */
  readonly glosses: RegExp;
}

const glossaryOf = memo((terms: Terms): Glossary => {
  const words = new Map<string, string>();
  for (const [name, term] of Object.entries(terms)) {
    for (const form of [name, SHORT_FORMS.get(name) ?? name])
      words.set(regularPlural(form), regularPlural(term)).set(form, term);
  }
  const phrases = anyOf([...words.keys(), ...OTHER_THINGS, ...OTHER_THINGS.map(regularPlural)]);
  const start = '(?<![\\p{L}\\p{N}_])';
  const end = '(?![\\p{L}\\p{N}_@])';
  // A "weighted-average precision" is a precision, and not an average precision.
  const notHyphenated = '(?!(?<=-)average)';
  const own = anyOf(Object.values(terms));
  return {
    words,
    phrases: new RegExp(`${start}${notHyphenated}(an? )?(${phrases})${end}`, 'giu'),
    restatements: new RegExp(`(${own}), or (?:the )?\\1${end},?`, 'giu'),
    glosses: new RegExp(`(${own}) \\((?:(\\w+), or )?\\1\\)`, 'giu'),
  };
});

/** Plain text in a course's own terms. `escape` makes a term safe where the text is TeX. */
export function inTerms(
  text: string,
  terms: Terms | undefined,
  escape: (term: string) => string = String,
): string {
  if (!terms) return text;
  const glossary = glossaryOf(terms);
  return text
    .replace(glossary.phrases, (whole, a: string | undefined, phrase: string, at: number) => {
      const term = glossary.words.get(phrase.toLowerCase().replace(/\s+/g, ' '));
      if (term === undefined) return whole;
      // A capital A in the middle of a sentence is a name, as in "model A precision".
      const isName = a?.startsWith('A') && !/(^|[.?!:]\s+)$/.test(text.slice(0, at));
      const words = a === undefined ? term : isName ? a + term : `${article(term)} ${term}`;
      return escape(/^[A-Z]([a-z]|\s)/.test(whole) ? capitalised(words) : words);
    })
    .replace(glossary.restatements, '$1')
    .replace(glossary.glosses, (_, term: string, short?: string) => (short ? `${term} (${short})` : term));
}
