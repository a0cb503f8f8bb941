import type { ReadingDoubt } from '../responses/submission.js';
import { markQuestion } from '../../../core/marking/mark-question.js';
import type { Mark } from '../../../core/marking/mark.js';
import type { Credits } from '../../../core/problem/paper.js';
import type { Question } from '../../../core/question/question.js';
import { misreadings, MOST_MISREADINGS, withLostPencil } from './misreadings.js';
import { FLAWS, type Reading, type Unchecked } from './reading.js';

/**
 * The longest odds, as natural logarithms, at which a misreading is plausible. Students write answers that earn marks
 * far more often than any one answer that does not, so it takes much less to suspect that marks were lost.
 */
export const PLAUSIBLE = { gain: 9, loss: 2 } as const;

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
  unchecked: ReadonlyMap<string, Unchecked>,
  credits: Credits,
): Map<string, ReadingDoubt> {
  const markedWith = (label?: string, text?: string): Mark[] =>
    markQuestion(question, (each) => (each === label ? text : texts.get(prefix + each)), credits);
  const marks = markedWith();
  const limit = marks.some(couldRise) ? PLAUSIBLE.gain : PLAUSIBLE.loss;

  function doubtAbout(label: string, reading: Reading, later: readonly Mark[]): ReadingDoubt | undefined {
    const doubt = (why: string, others: readonly Mark[]): ReadingDoubt => ({
      why,
      bearsOn: [...new Set([label, ...others.map((mark) => mark.label)])].map((each) => prefix + each),
    });
    // It could then be anything, and so could be what any later answer was worked from.
    if (reading.flaw) return doubt(FLAWS[reading.flaw], later.filter(couldRise));
    const others = misreadings(reading, limit);
    if (others.length >= MOST_MISREADINGS) return doubt(FLAWS.unclear, later.filter(couldRise));
    const changes = others.flatMap(({ text, against }) =>
      markedWith(label, text).flatMap((mark, index) => {
        const change = mark.marks.compare(marks[index]?.marks ?? mark.marks);
        return change > 0 || (change < 0 && against <= PLAUSIBLE.loss) ? [{ text, mark }] : [];
      }),
    );
    const [first] = changes;
    if (!first) return undefined;
    const why = `it may be ${first.text || 'blank'}, which would change the marks for ${prefix}${first.mark.label}`;
    return doubt(
      why,
      changes.map(({ mark }) => mark),
    );
  }

  const doubts = new Map<string, ReadingDoubt>();
  for (const [index, mark] of marks.entries()) {
    const reading = unchecked.get(prefix + mark.label);
    // A person reads a written answer anyway, unless it seems not to be there.
    if (!reading || (mark.verdict === 'unmarked' && reading.flaw !== 'vanished')) continue;
    const about = (each: Reading): ReadingDoubt | undefined =>
      doubtAbout(mark.label, each, marks.slice(index + 1));
    const seen = about(
      reading.isPale && couldRise(mark) ? { ...reading, flaw: reading.flaw ?? 'faint' } : reading,
    );
    const lost =
      !seen && reading.mayLackPencil && couldRise(mark) ? about(withLostPencil(reading)) : undefined;
    const doubt = seen ?? (lost && { ...lost, why: `${FLAWS.vanished}: ${lost.why}` });
    if (doubt) doubts.set(prefix + mark.label, doubt);
  }
  return doubts;
}
