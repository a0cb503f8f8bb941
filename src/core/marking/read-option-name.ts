import { withoutReason } from './read-remarks.js';
import { NEGATION } from './read-sentence.js';
import { tidy } from './tidy.js';

export interface Lettered {
  readonly letter: string;
}

type Words = readonly string[];

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** Words that tell no option from another. */
const FILLER = setOf(
  'the an it its is are be would they i my think choose pick say answer that those by of for on with stays',
);
/** These count, but are not what an option is about. */
const MINOR = setOf('only and but exactly at in to');
/** What follows one of these in an option is not what the option says: "not the macro", "1 minus the AUC". */
const REVERSING = new RegExp(
  `^(?:${NEGATION}|without|except|than|minus|above|below|over|under|since|because|[<>≤≥≠/+])$`,
  'u',
);

const SHORT_FOR: ReadonlyMap<string, string> = new Map([
  ['tp', 'true positive'],
  ['fp', 'false positive'],
  ['tn', 'true negative'],
  ['fn', 'false negative'],
  ['tpr', 'true positive rate'],
  ['fpr', 'false positive rate'],
  ['tnr', 'true negative rate'],
  ['fnr', 'false negative rate'],
  ['ppv', 'positive predictive value'],
  ['npv', 'negative predictive value'],
]);

const WORD = /(?:(?<![\p{L}\d])-)?\d*\.?\d+%?|[\p{L}\p{M}]+(?:['’]t\b)?|!(?==)|[^\s.,;:!?()[\]"'‘’“”=_-]/gu;
const isNumber = (word: string): boolean => /\d/.test(word);

/** `0.50` is `.5`, and `rises` is `rise`. */
function stem(word: string): string {
  if (isNumber(word)) return word.replace(/[\d.]+/, (digits) => String(Number(digits)));
  return word.replace(/(?<=ss)es$|(?<=\p{L}{2}[^s])s$/u, '');
}

function wordsOf(text: string): Words {
  const words =
    text
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .replace(/\bcan(?:['’]t| not)\b/g, 'cannot')
      .match(WORD) ?? [];
  return words
    .flatMap((word) => SHORT_FOR.get(word)?.split(' ') ?? word)
    .filter((word) => !FILLER.has(word))
    .map(stem);
}

/** The "a" of "A false alarm", but not the "A" of "Model A wins" or "A is better". */
const ARTICLE = /(?:^A|\ba) (?!(?:is|and|or|has|on|only)\b)(?=(\p{Ll}+))/gu;

/** Whether some of an option's words are enough to stand for it. */
function standsFor(said: Words, own: Words, others: readonly Words[]): boolean {
  const start = own.findIndex((_, place) => said.every((word, i) => own[place + i] === word));
  if (start < 0 || own.slice(0, start).some((word) => REVERSING.test(word))) return false;
  const end = start + said.length;
  // "1" does not stand for "1 minus the AUC", nor "no" for "It has no effect".
  if (said.every(isNumber) && (end < own.length || own.slice(0, start).some(isNumber))) return false;
  if (start > 0 && said.every((word) => REVERSING.test(word))) return false;
  const distinguishing = own.find(
    (word) => !MINOR.has(word) && !others.some((other) => other.includes(word)),
  );
  return distinguishing === undefined ? said.length > 1 : said.includes(distinguishing);
}

/** An option that denies something of its subject: "The difference is not significant", "The test cannot tell". */
const DENIAL =
  /^((?:(?!\b(?:because|since|as|and|but)\b)[^,:;])*?)\b((?<=\b(?:is|are|does|do) )not\b.*|cannot\b.*)/i;

interface Denial {
  readonly subject: Words;
  /** From the "not" on. */
  readonly denied: Words;
}

function denialIn(text: string): Denial | undefined {
  const [, subject, denied] = DENIAL.exec(text) ?? [];
  return denied ? { subject: wordsOf(subject ?? ''), denied: wordsOf(denied) } : undefined;
}

const startsWith = (words: Words, start: Words): boolean => start.every((word, i) => words[i] === word);

/**
 * Finds an option from a few of its words, such as `Y` for "Model Y" or `lower` for "It is lower". Every word that
 * was typed must be the option's own, so a negation or a hedge finds nothing.
 */
export function byName<Option extends Lettered>(
  options: readonly Option[],
  textOf: (option: Option) => string,
): (typed: string) => Option | undefined {
  const texts = options.map((option) => tidy(textOf(option)));
  const names = texts.map((text) => wordsOf(text.replace(ARTICLE, '')));
  const afterArticle = texts.flatMap((text) =>
    [...text.matchAll(ARTICLE)].map(([, word = '']) => stem(word)),
  );

  const denials = texts.map(denialIn);

  /** "Not significant" stands for "The difference is not significant", if no other option denies the same. */
  function byDenial(said: Words): Option | undefined {
    const deniers = options.filter((_, place) => startsWith(denials[place]?.denied ?? [], said));
    return said.length > 1 && deniers.length === 1 ? deniers[0] : undefined;
  }

  function byOwnWords(said: Words): Option | undefined {
    const holders = names.filter((name) => said.every((word) => name.includes(word)));
    const same = holders.filter((name) => name.join(' ') === said.join(' '));
    const [own, ...rivals] = same.length > 0 ? same : holders;
    if (said.length === 0 || !own || rivals.length > 0) return undefined;
    const place = names.indexOf(own);
    if (same.length > 0) return options[place];
    // "A difference" is the opposite of "The difference is not significant".
    if (said.every((word) => denials[place]?.subject.includes(word))) return undefined;
    return standsFor(said, own, names.toSpliced(place, 1)) ? options[place] : undefined;
  }

  const named = (said: Words): Option | undefined => byOwnWords(said) ?? byDenial(said);

  /** A letter in a sentence, or before its own option's words. Alone, it must not be another option's name. */
  function lettered([letter = '', ...rest]: Words): Option | undefined {
    const place = options.findIndex((option) => option.letter.toLowerCase() === letter);
    if (rest.length > 0) return named(rest) === options[place] ? options[place] : undefined;
    return names.some((name, other) => other !== place && name.includes(letter)) ? undefined : options[place];
  }

  return (typed) => {
    const words = wordsOf(withoutReason(typed).replace(/\boption (?=\(?\p{L}\b)/u, ''));
    const said = words.filter((word, i) => word !== 'a' || !afterArticle.includes(words[i + 1] ?? ''));
    const isLetter = said.length === 1 && options.some(({ letter }) => letter.toLowerCase() === said[0]);
    return isLetter ? lettered(said) : (named(said) ?? lettered(said));
  };
}
