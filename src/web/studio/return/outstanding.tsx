import type { VNode } from 'preact';
import { isWaiting, type PlainMark } from '../../../class/decisions/by-hand/plain-marks.js';
import { queryText } from '../../../class/review.js';
import { counted } from '../../../core/message/phrase.js';
import { Button } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import type { DeskProps } from '../desk/use-desk.js';

const MOST_ROWS = 20;

/** What stands between these marks and final ones, each with the way to it. */
export function Outstanding({ studio, desk, overview: { scripts, doubts, faultyRows } }: DeskProps): VNode {
  const action = useAction(studio);
  const all = scripts.flatMap(({ marks }) => marks);
  const count = (test: (mark: PlainMark) => unknown): number => all.filter(test).length;
  const jobs = (
    [
      ['collect', doubts.length, 'row in doubt', 'rows in doubt'],
      ['scan', count(({ isUnchecked }) => isUnchecked), 'reading to check', 'readings to check'],
      ['mark', count((mark) => isWaiting(mark) && !mark.dispute), 'answer to mark', 'answers to mark'],
      ['share', count(({ dispute }) => dispute), 'disagreement to settle', 'disagreements to settle'],
    ] as const
  ).filter(([, number]) => number > 0);
  return (
    <>
      {jobs.length > 0 && (
        <p class="remark partly">
          <strong>These marks are not final.</strong> You have{' '}
          {jobs.map(([screen, number, one, many], index) => (
            <>
              {index > 0 && (index < jobs.length - 1 ? ', ' : ' and ')}
              <a href={studio.link(screen)}>{counted(number, one, many)}</a>
            </>
          ))}
          .
        </p>
      )}
      {faultyRows.slice(0, MOST_ROWS).map((query) => (
        <div class="remark partly with-tools">
          <bdi>{queryText(query)}</bdi>
          <Button look="quiet" onClick={() => action.start(() => desk.deleteRow(query.place))}>
            Delete that row
          </Button>
        </div>
      ))}
      {faultyRows.length > MOST_ROWS && (
        <p class="aside">And {faultyRows.length - MOST_ROWS} more such rows.</p>
      )}
      <Fault text={action.fault} />
    </>
  );
}
