import { listed } from '../message/phrase.js';
import type { ChoiceAnswer, Option } from '../question/question.js';
import { tidy, type Unreadable } from './tidy.js';

const comparable = (text: string): string => tidy(text).toLowerCase().replace(/\.$/, '');

/** `B`, `(b)`, `A, C`, `A and C`, or `AC` where several may be right. */
function byLetters(text: string, { options, select }: ChoiceAnswer): Option[] | undefined {
  const words = text.split(/\band\b|\boptions?\b|[\s,;.&+/()[\]]/).filter((word) => word !== '');
  const runTogether = select === 'many' && words.length === 1;
  const letters = runTogether ? (words[0] ?? '').split('') : words;
  const chosen = letters.flatMap(
    (letter) => options.find((option) => option.letter.toLowerCase() === letter) ?? [],
  );
  return letters.length > 0 && chosen.length === letters.length ? chosen : undefined;
}

/** Options in their own words, with or without their letters, as a form exports them. */
function byWords(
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

export function readChoice(
  typed: string,
  answer: ChoiceAnswer,
  textOf: (option: Option) => string,
): readonly Option[] | Unreadable {
  const text = comparable(typed);
  const { options, select } = answer;
  const [letters, words] = [byLetters(text, answer), byWords(text, options, textOf)];
  // "A" is a letter even if an option reads "A", but "bad" is the option that reads so, not B, A and D.
  const found = (text.length > 1 && words) || letters || (select === 'many' && text === 'none' ? [] : words);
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
