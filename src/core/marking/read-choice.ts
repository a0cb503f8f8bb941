import { LIMITS } from '../message/limits.js';
import { listed } from '../message/phrase.js';
import { byName, type Lettered } from './read-option-name.js';
import { HEDGE, secondThoughtIn } from './read-remarks.js';
import { tidy, unquoted, type Unreadable } from './tidy.js';

/** What a sheet prints of a choice. */
interface PrintedChoice<Option> {
  readonly select: 'one' | 'many';
  readonly options: readonly Option[];
}

const comparable = (text: string): string => tidy(text).toLowerCase().replace(/\.$/, '');

/** `B`, `(b)`, `A, C`, `A and C`, or `AC` where several may be right. */
function byLetters<Option extends Lettered>(
  text: string,
  { options, select }: PrintedChoice<Option>,
): Option[] | undefined {
  const words = text.split(/\band\b|\boptions?\b|[\s,;.&+/()[\]]/).filter((word) => word !== '');
  const runTogether = select === 'many' && words.length === 1;
  const letters = runTogether ? (words[0] ?? '').split('') : words;
  const chosen = letters.flatMap(
    (letter) => options.find((option) => option.letter.toLowerCase() === letter) ?? [],
  );
  return letters.length > 0 && chosen.length === letters.length ? chosen : undefined;
}

/** Options in their own words, with or without their letters, as a form exports them. */
function byWords<Option extends Lettered>(
  text: string,
  options: readonly Option[],
  textOf: (option: Option) => string,
): Option[] | undefined {
  const spellings = options
    .flatMap((option) => {
      const [letter, words] = [option.letter.toLowerCase(), comparable(textOf(option))];
      const prefixes = [
        '',
        `${letter} `,
        `${letter}. `,
        `${letter}) `,
        `(${letter}) `,
        `${letter}: `,
        `${letter} - `,
      ];
      return words === '' ? [] : prefixes.map((prefix) => ({ option, words: prefix + words }));
    })
    .sort((a, b) => b.words.length - a.words.length);
  const chosen: Option[] = [];
  for (let rest = text; rest !== '';) {
    const found = spellings.find(
      ({ words }) => rest.startsWith(words) && /^\.?([,;] ?|$)/.test(rest.slice(words.length)),
    );
    if (!found) return undefined;
    chosen.push(found.option);
    rest = rest.slice(found.words.length).replace(/^\.?[,;]? ?/, '');
  }
  return chosen.length > 0 ? chosen : undefined;
}

function optionsMeant<Option extends Lettered>(
  text: string,
  choice: PrintedChoice<Option>,
  textOf: (option: Option) => string,
): readonly Option[] | undefined {
  const { options, select } = choice;
  const letters = byLetters(select === 'many' ? text.replace(/^both (?=. and )| only$/, '') : text, choice);
  // "A" is a letter even if an option reads "A", since keys and tick boxes give letters. But "bad" is the option
  // that reads so, not B, A and D.
  if (letters && text.length === 1) return letters;
  const exact = byWords(text, options, textOf) ?? letters;
  if (exact || text.length > LIMITS.answerLength) return exact;
  if (select === 'many' && /^none(?: of (?:them|these|the above))?$/.test(text)) return [];
  if (select === 'many' && /^all of (?:them|these|the above)$/.test(text)) return options;
  const named = byName(options, textOf);
  const whole = named(select === 'one' ? text.replace(/(?<=\b0),(?=\d)/, '.') : text);
  if (whole) return [whole];
  const each = text.split(/,? and |[,;&]/).map(named);
  return select === 'many' && each.every((option) => option !== undefined) ? each : undefined;
}

const REMARK = / ?\(| - |[:;,.)] | (?=because |since |as )/g;
/** A letter that stands alone. "A" before a noun is only the article. */
const LETTER =
  /(?<![\p{L}\d'’|.])(?!a (?!is\b|and\b|too\b)[\p{L}\d])\p{L}(?![\p{L}\d'’|]| ?[=<>≤≥]|\.\p{L})/gu;
const RETRACTION = /^(?:no|not|wrong|false|incorrect|not (?:this|it|true|right))$/;

/** Letters with a remark after them, as in `A (3.67 < 3.841)`, so long as the remark points to no other option. */
function beforeRemark<Option extends Lettered>(
  text: string,
  choice: PrintedChoice<Option>,
  textOf: (option: Option) => string,
): readonly Option[] | undefined {
  if (text.length > LIMITS.answerLength) return undefined;
  const splits = [...text.matchAll(REMARK)].flatMap(({ 0: sign, index }) => {
    const chosen = byLetters(text.slice(0, index), choice);
    return chosen ? [{ chosen, remark: text.slice(index + sign.length).replace(/\)$/, '') }] : [];
  });
  const { chosen, remark } = splits.at(-1) ?? {};
  if (!chosen || !remark || remark.length < 2 || HEDGE.test(remark) || RETRACTION.test(remark))
    return undefined;
  const others = choice.options.filter((option) => !chosen.includes(option));
  const isRival = (clause: string): boolean =>
    optionsMeant(clause.trim(), choice, textOf)?.some((option) => others.includes(option)) ?? false;
  // Where the options speak of "model B", a B in the remark need not be option B.
  const names = new Set(choice.options.flatMap((option) => comparable(textOf(option)).match(LETTER) ?? []));
  const letters = (remark.match(LETTER) ?? []).filter((letter) => !names.has(letter));
  const clauses = remark.split(/[,;:()]| - | (?:so|as|because|since) /);
  const quotesRival = others.some((option) => {
    const words = comparable(textOf(option));
    return words.split(' ').length > 2 && remark.includes(words);
  });
  return quotesRival || [remark, secondThoughtIn(remark), ...clauses, ...letters].some(isRival)
    ? undefined
    : chosen;
}

export function readChoice<Option extends Lettered>(
  typed: string,
  choice: PrintedChoice<Option>,
  textOf: (option: Option) => string,
): readonly Option[] | Unreadable {
  const { options, select } = choice;
  const found =
    optionsMeant(comparable(typed), choice, textOf) ??
    optionsMeant(unquoted(comparable(typed)), choice, textOf) ??
    beforeRemark(comparable(typed), choice, textOf);
  const chosen = found && options.filter((option) => found.includes(option));
  if (chosen && (select === 'many' || chosen.length === 1)) return chosen;
  const all = listed(
    options.map((option) => option.letter),
    'or',
  );
  if (chosen) return { reason: `That is more than one option. Give one letter: ${all}.` };
  return {
    reason: `That is not one of the options. Give ${select === 'one' ? 'one letter' : 'letters from'}: ${all}.`,
  };
}
