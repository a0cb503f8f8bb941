import { marksText } from '../../core/marking/result.js';
import { counted } from '../../core/message/phrase.js';
import { inFormOf } from '../../core/question/key.js';
import type { Part } from '../../core/question/question.js';
import { inBand } from '../../core/tolerance/band.js';
import { numbersIn } from './answer-form.js';
import { type Block, leadIn, paragraph, text } from './blocks.js';
import { withMinus } from './numerals.js';

const MOST_MISTAKES = 2;

/** What the student did. The rest of the feedback says what to do instead, which the working has just shown. */
const firstSentence = (feedback: string): string => /^.*?[.?!](?=\s+\p{Lu})/u.exec(feedback)?.[0] ?? feedback;

/** For the marker: the commonest mistakes, and all that earn marks, each at the first answer where it would show. */
export function mistakeBlocks(part: Part, prefix: string): Block[] {
  const answers = numbersIn(part);
  const share = Math.ceil(MOST_MISTAKES / answers.length);
  const notes = new Map<string, Block[]>();
  for (const answer of answers) {
    // Of mistakes that give one value, marking names the first.
    const keys = answer.mistakes().map(({ value }) => withMinus(inFormOf(answer, value)));
    const distinct = answer.mistakes().filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
    for (const [index, { id, value, feedback, credit }] of distinct.entries()) {
      const isWanted = credit ?? (index < share && notes.size < MOST_MISTAKES);
      const name = credit ? `${id} ${answer.label}` : id;
      if (!isWanted || notes.has(name) || inBand(answer.band(), value)) continue;
      const where = answers.length > 1 ? ` in ${prefix}${answer.label}` : '';
      const earns = credit ? ` Earns ${counted(marksText(credit.mul(answer.marks)), 'mark')}.` : '';
      const wrong = withMinus(inFormOf(answer, value));
      notes.set(name, [paragraph(text(`${wrong}${where}: ${firstSentence(feedback())}${earns}`))]);
    }
  }
  return notes.size === 0 ? [] : [leadIn('Likely mistakes'), { kind: 'list', items: [...notes.values()] }];
}
