import type { VNode } from 'preact';
import { type Mark, type Verdict, VERDICT_WORDS } from '../../core/marking/mark.js';
import { totalOf } from '../../core/marking/result.js';
import { listed } from '../../core/message/phrase.js';
import type { Part } from '../../core/question/question.js';
import { scoreText } from './wording.js';

interface Look {
  readonly words: string;
  readonly tone: 'right' | 'partly' | 'wrong' | 'neutral';
}

export const VERDICTS: Readonly<Record<Verdict, Look>> = {
  correct: { words: VERDICT_WORDS.correct, tone: 'right' },
  'follow-through': { words: VERDICT_WORDS['follow-through'], tone: 'partly' },
  imprecise: { words: VERDICT_WORDS.imprecise, tone: 'partly' },
  method: { words: VERDICT_WORDS.method, tone: 'partly' },
  incorrect: { words: VERDICT_WORDS.incorrect, tone: 'wrong' },
  unreadable: { words: VERDICT_WORDS.unreadable, tone: 'neutral' },
  blank: { words: VERDICT_WORDS.blank, tone: 'neutral' },
  unmarked: { words: VERDICT_WORDS.unmarked, tone: 'neutral' },
};

/** Whatever the feedback adds to the verdict. */
export function remarkOf({ verdict, feedback, remark }: Mark): string {
  return verdict === 'blank' ? '' : (remark ?? feedback);
}

function lookOfTable(part: Part, marks: readonly Mark[]): Look {
  const right = marks.filter(({ verdict }) => verdict === 'correct').length;
  if (right === part.answers.length) return VERDICTS.correct;
  const isUntried = marks.every(({ verdict }) => VERDICTS[verdict].tone === 'neutral');
  const tone = isUntried ? 'neutral' : totalOf(marks).equals(0) ? 'wrong' : 'partly';
  return { words: `${right} of ${part.answers.length} entries right`, tone };
}

/** Cells that earned the same words share one line. */
function cellNotes(marks: readonly Mark[]): VNode[] {
  const notes = new Map<string, string[]>();
  for (const mark of marks) {
    if (mark.verdict === 'correct' && remarkOf(mark) === '') continue;
    const note = `${VERDICTS[mark.verdict].words}. ${remarkOf(mark)}`;
    notes.set(note, [...(notes.get(note) ?? []), mark.label]);
  }
  return [...notes].map(([note, labels]) => (
    <p>
      <strong>{listed(labels, 'and')}:</strong> {note}
    </p>
  ));
}

/** It never uses a mark's `expected`: the key is for the solution to give. */
export function Feedback({ part, marks }: { readonly part: Part; readonly marks: readonly Mark[] }): VNode {
  const only = part.answers.length === 1 ? marks[0] : undefined;
  const { words, tone } = only ? VERDICTS[only.verdict] : lookOfTable(part, marks);
  const score = { marks: totalOf(marks).valueOf(), outOf: part.marks.valueOf() };
  return (
    <div class={`panel ${tone}`}>
      <p class="verdict">
        <span class="unseen">Part {part.definition.label}: </span>
        <strong>{words}</strong> {tone !== 'neutral' && <span>{scoreText(score)}</span>}
      </p>
      {only ? remarkOf(only) && <p>{remarkOf(only)}</p> : cellNotes(marks)}
    </div>
  );
}
