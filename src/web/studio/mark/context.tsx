import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ToMark } from '../../../class/decisions/by-hand/piles.js';
import { questionNumberOf } from '../../../class/intake/responses/labels.js';
import { markQuestion } from '../../../core/marking/mark-question.js';
import type { Verdict } from '../../../core/marking/mark.js';
import { marksText } from '../../../core/marking/result.js';
import { isBlank } from '../../../core/marking/tidy.js';
import { listed } from '../../../core/message/phrase.js';
import type { Credits } from '../../../core/problem/paper.js';
import { Blocks } from '../../views/blocks.js';
import { VERDICTS } from '../../views/feedback.js';
import { AS_TYPED } from '../../views/pieces.js';
import { Key } from '../desk/pieces.js';
import type { ShownQuestion } from './shown-question.js';

interface ContextProps {
  readonly toMark: ToMark;
  readonly shown: ShownQuestion;
}

const SIGNS: Partial<Record<Verdict, string>> = {
  correct: '✓',
  incorrect: '✕',
  imprecise: 'nearly',
  method: 'method',
  'follow-through': 'follows',
};

/** What an answer is marked against. */
export function Context({ toMark: { answer, others }, shown }: ContextProps): VNode {
  return (
    <section class="context" aria-label="The question, with this student’s numbers">
      {shown.model.length > 0 && (
        <div class="card model">
          <h2 class="eyebrow">
            {answer.verdict === 'unmarked' ? 'Model answer' : 'Worked solution'}, for these numbers
          </h2>
          <Blocks blocks={shown.model} />
        </div>
      )}
      <h2 class="eyebrow">This student’s numbers</h2>
      <Blocks blocks={shown.stem} />
      {others.length > 0 && (
        <>
          <h2 class="eyebrow">Their other answers</h2>
          <ul class="others">
            {others.map(({ label, given, verdict }) => (
              <li class={VERDICTS[verdict].tone} title={VERDICTS[verdict].words}>
                <b>{label}</b> <bdi>{isBlank(given) ? 'blank' : given}</bdi>
                <span aria-hidden="true"> {SIGNS[verdict]}</span>
                <span class="unseen"> {VERDICTS[verdict].words}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

interface ReadAsProps extends ContextProps {
  readonly credits: Credits;
  readonly onRead: (marks: string, note: string) => void;
}

/** The marker says what an unreadable answer means, and the grader says what that earns. */
export function ReadAs({ toMark: { answer, others }, shown, credits, onRead }: ReadAsProps): VNode {
  const [state, setState] = useState({ text: '', said: 'Type what they meant, and it is marked as usual.' });
  const read = (text: string): void => {
    const number = String(questionNumberOf(answer.label));
    const typed = new Map([...others, { ...answer, given: text }].map(({ label, given }) => [label, given]));
    const marks = markQuestion(shown.question, (label) => typed.get(number + label), credits);
    const mark = marks.find(({ label }) => number + label === answer.label);
    const isRead = mark && mark.verdict !== 'unreadable' && mark.verdict !== 'blank';
    const followers = others.flatMap(({ label, verdict }) =>
      verdict === 'incorrect' &&
      marks.some((each) => number + each.label === label && each.marks.gt(0) && each.verdict !== verdict)
        ? label
        : [],
    );
    const also =
      followers.length > 0
        ? ` ${listed(followers, 'and')} would follow from this: give credit there under Return, Scripts.`
        : '';
    setState({ text, said: (mark?.feedback ?? '') + also });
    onRead(isRead ? marksText(mark.marks) : '', isRead ? `Read as ${text.trim()}. ${mark.feedback}` : '');
  };
  return (
    <>
      <label class="note">
        <span>
          <Key>A</Key> Read it as
        </span>
        <input
          {...AS_TYPED}
          name="reading"
          value={state.text}
          onInput={({ currentTarget }) => read(currentTarget.value)}
        />
      </label>
      <p class="aside" role="status">
        {state.said}
      </p>
    </>
  );
}
