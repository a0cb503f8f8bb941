import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { countText } from '../../core/message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Props } from './screen.js';

const NOTE_MILLISECONDS = 6000;

/** Stays in view at the foot of the page: the job in hand, or what has just happened. */
export function ActivityBar({ studio: { activity } }: Props): VNode {
  const [work] = activity.works.values();
  const { note } = activity;
  useEffect(() => {
    const timer =
      note && !note.isFault ? setTimeout(() => activity.say(undefined), NOTE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [note]);
  // After the last item, a job has an unknown amount left to do.
  const isCounting = work?.done !== undefined && work.done !== work.total;
  return (
    <div
      class={`activity ${work ? 'working-on' : note ? 'noting' : ''} ${!work && note?.isFault ? 'wrong' : ''}`}
    >
      <span role="status">{work ? `${work.doing}…` : note?.text}</span>
      {work && (
        <>
          <progress
            aria-label={work.doing}
            key={isCounting}
            {...(isCounting && { value: work.done, max: work.total })}
          />
          <span class="count">
            {isCounting
              ? `${countText(work.done ?? 0)} of ${countText(work.total ?? 0)}`
              : work.cancel
                ? ''
                : 'Saving'}
          </span>
          {work.cancel && <Button onClick={work.cancel}>Cancel</Button>}
        </>
      )}
      {!work && note?.isFault && <Button onClick={() => activity.say(undefined)}>Close</Button>}
    </div>
  );
}
