import type { VNode } from 'preact';
import { saidBy } from '../../../class/decisions/marks.js';
import { type Alike, isMarked, type ToMark } from '../../../class/decisions/by-hand/piles.js';
import type { PlainMark } from '../../../class/decisions/by-hand/plain-marks.js';
import { LIMITS } from '../../../core/message/limits.js';
import { Button } from '../../views/pieces.js';
import { Given } from '../desk/pieces.js';
import { studentName } from '../wording.js';

function whyOf({ verdict, given, feedback, doubt, marks, override, stale }: PlainMark): string | false {
  if (stale) return `It was given ${stale.marks}, but not for the answer as it now stands.`;
  if (verdict === 'unmarked' && given.length > LIMITS.writtenLength) return feedback;
  if (doubt !== undefined)
    return `In doubt: ${doubt}${override ? '' : ` It keeps ${marks} unless you say otherwise.`}`;
  return verdict === 'unreadable' && `Could not be read: ${feedback}`;
}

interface CardProps {
  readonly alike: Alike;
  /** The one whose numbers are on show. */
  readonly toMark: ToMark;
  readonly place: string;
  readonly showsNames: boolean;
  readonly onAnother: () => void;
  readonly onApart: () => void;
}

export function AnswerCard({ alike, toMark, place, showsNames, onAnother, onApart }: CardProps): VNode {
  const { answer, student, sheet } = toMark;
  const why = whyOf(answer);
  return (
    <div class="card answer" aria-live="polite">
      <div class="actions">
        <h2 class="eyebrow">
          {place}
          {answer.label.includes('.') && ` · cell ${answer.label}`}
        </h2>
        {showsNames && (
          <bdi class="facts">
            {studentName(student)} · sheet {sheet}
          </bdi>
        )}
        {isMarked(alike) && (
          <span class="badge right">
            Marked {answer.marks} of {answer.outOf}
          </span>
        )}
      </div>
      <Given answer={answer} />
      {why && <p class="remark partly">{why}</p>}
      {answer.opinions && (
        <p class={`remark ${answer.dispute ? 'partly' : ''}`}>
          {answer.dispute ? 'Markers disagree' : 'Marked by'}: {saidBy(answer.opinions)}
          {answer.dispute && answer.override && `, you (${answer.marks})`}.
        </p>
      )}
      {alike.length > 1 && (
        <div class="remark actions alike">
          <span>
            The same from <strong>{alike.length} students</strong>
          </span>
          <Button look="quiet" onClick={onAnother}>
            Numbers: {alike.indexOf(toMark) + 1} of {alike.length} <span aria-hidden="true">↻</span>
          </Button>
          <Button look="quiet" onClick={onApart}>
            Mark one by one
          </Button>
        </div>
      )}
    </div>
  );
}
