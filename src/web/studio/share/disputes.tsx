import type { VNode } from 'preact';
import { answerKey, answersToMark, disputesIn } from '../../../class/decisions/by-hand/piles.js';
import { counted } from '../../../core/message/phrase.js';
import { Button } from '../../views/pieces.js';
import { Given, useFirst } from '../desk/pieces.js';
import type { DeskProps } from '../desk/use-desk.js';

const AT_ONCE = 10;

/** Answers whose markers differ, each with a way to take one of the marks. */
export function Disputes({ studio, record, desk, overview }: DeskProps): VNode {
  const disputed = disputesIn(answersToMark(overview.scripts, record.sheets));
  const [shown, more] = useFirst(disputed, AT_ONCE);
  if (disputed.length === 0)
    return (
      <p class="remark right" role="status">
        The marks that came back are merged, and nobody disagrees.
      </p>
    );
  return (
    <section>
      <h2>Markers disagree on {counted(disputed.flat().length, 'answer')}</h2>
      <p class="aside">Nothing is picked for you. Until you choose, these students are held.</p>
      <ul class="list doubts">
        {shown.map((alike) => {
          const [{ answer, student }] = alike;
          const whose = student.id + (alike.length > 1 ? ` and ${counted(alike.length - 1, 'other')}` : '');
          const { label, outOf, override, opinions = [] } = answer;
          const own = override ? [{ marker: 'You', marks: answer.marks, note: override.note }] : [];
          return (
            <li key={answerKey(alike[0])}>
              <p class="facts">
                <bdi>
                  {label} · {whose}
                </bdi>
                <a href={studio.link('return', `script/${student.id}`)}>
                  See the script, or give another mark
                </a>
              </p>
              <Given answer={answer} />
              <div class="choices opinions">
                {[...own, ...opinions].map(({ marker, marks, note }) => (
                  <Button
                    onClick={() => desk.mark(`Settled ${label} of ${whose} at ${marks}`, alike, marks, note)}
                  >
                    Give {marks} of {outOf}{' '}
                    <bdi class="aside">
                      {marker}
                      {note && `: ${note}`}
                    </bdi>
                  </Button>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
      {more}
    </section>
  );
}
