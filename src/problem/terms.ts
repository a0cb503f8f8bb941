import { article, regularPlural } from '../message/grammar.js';
import { capitalised } from '../message/phrase.js';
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

const literally = (words: string): string =>
  words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+');

interface Glossary {
  readonly words: ReadonlyMap<string, string>;
  readonly phrases: RegExp;
  /** "Sensitivity (recall)" has nothing left to explain once both are the same word. */
  readonly glosses: RegExp;
}

const glossaries = new WeakMap<Terms, Glossary>();

function glossaryOf(terms: Terms): Glossary {
  const words = new Map(Object.entries(terms));
  for (const [name, term] of Object.entries(terms)) words.set(SHORT_FORMS.get(name) ?? name, term);
  const phrases = [...words.keys(), ...OTHER_THINGS].sort((a, b) => b.length - a.length).map(literally);
  // A "weighted-average precision" is a precision.
  const start = '(?<![\\p{L}\\p{N}_])(?!(?<=-)average)';
  const own = Object.values(terms).map(literally).join('|');
  return {
    words,
    phrases: new RegExp(`${start}(an? )?(${phrases.join('|')})(s?)(?![\\p{L}\\p{N}_@])`, 'giu'),
    glosses: new RegExp(`(${own}) \\((?:(\\w+), or )?\\1\\)`, 'giu'),
  };
}

/** Plain text in a course's own terms. `escape` makes a term safe where the text is TeX. */
export function inTerms(
  text: string,
  terms: Terms | undefined,
  escape: (term: string) => string = String,
): string {
  if (!terms) return text;
  const glossary = glossaries.get(terms) ?? glossaryOf(terms);
  glossaries.set(terms, glossary);
  return text
    .replace(glossary.phrases, (whole, a: string | undefined, phrase: string, s: string, at: number) => {
      const term = glossary.words.get(phrase.toLowerCase().replace(/\s+/g, ' '));
      if (term === undefined) return whole;
      // A capital A in the middle of a sentence is a name, as in "model A precision".
      const isFirst = /(^|[.?!:]\s+)$/.test(text.slice(0, at));
      const lead = a === undefined ? '' : a.startsWith('a') || isFirst ? `${article(term)} ` : a;
      const words = lead + (s ? regularPlural(term) : term);
      return escape(/^[A-Z]([a-z]|\s)/.test(whole) ? capitalised(words) : words);
    })
    .replace(glossary.glosses, (_, term: string, short?: string) => (short ? `${term} (${short})` : term));
}
