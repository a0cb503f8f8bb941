import { markQuestion } from '../marking/mark-question.js';
import type { Mark } from '../marking/mark.js';
import type { Credits } from '../problem/paper.js';
import type { Question } from '../question/question.js';
import { misreadings, MOST_MISREADINGS } from './misreadings.js';
import { FLAWS, type Reading } from './reading.js';

/**
 * The longest odds, as natural logarithms, at which a misreading is plausible. Students write answers that earn marks
 * far more often than any one answer that does not, so it takes much less to suspect that marks were lost.
 */
export const PLAUSIBLE = { gain: 11, loss: 2 } as const;

const couldRise = ({ verdict, marks, outOf }: Mark): boolean =>
  verdict !== 'blank' && verdict !== 'unmarked' && marks.lt(outOf);

/**
 * Why each answer of a question needs a check, by label. The marker itself is asked what each plausible misreading
 * would earn, so bands, partial credit and follow-through all count. `unchecked` are the readings that nobody has seen.
 */
export function doubtsIn(
  question: Question,
  prefix: string,
  texts: ReadonlyMap<string, string>,
  unchecked: ReadonlyMap<string, Reading>,
  credits: Credits,
): Map<string, string> {
  const markedWith = (label?: string, text?: string): Mark[] =>
    markQuestion(question, (each) => (each === label ? text : texts.get(prefix + each)), credits);
  const marks = markedWith();
  const limit = marks.some(couldRise) ? PLAUSIBLE.gain : PLAUSIBLE.loss;

  function doubtAbout(label: string, reading: Reading): string | undefined {
    if (reading.flaw) return FLAWS[reading.flaw];
    const others = misreadings(reading, limit);
    for (const { text, against } of others) {
      const changed = markedWith(label, text).find((mark, index) => {
        const change = mark.marks.compare(marks[index]?.marks ?? mark.marks);
        return change > 0 || (change < 0 && against <= PLAUSIBLE.loss);
      });
      if (changed)
        return `it may be ${text || 'blank'}, which would change the marks for ${prefix}${changed.label}`;
    }
    return others.length >= MOST_MISREADINGS ? FLAWS.unclear : undefined;
  }

  const doubts = new Map<string, string>();
  for (const { label, verdict } of marks) {
    const reading = unchecked.get(prefix + label);
    const doubt = reading && verdict !== 'unmarked' && doubtAbout(label, reading);
    if (doubt) doubts.set(prefix + label, doubt);
  }
  return doubts;
}
