import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import { Fault } from '../controls/fault.js';
import type { ClassProps } from '../screen.js';
import { Desk } from './desk.js';
import { Misplaced } from './misplaced.js';

export interface DeskProps extends ClassProps {
  readonly desk: Desk;
  readonly overview: Overview;
}

/** Each open class has a record object of its own. */
const desks = new WeakMap<SheetRecord, Desk>();

/** One screen at a time may use it. */
export function useDesk({ studio, open, record }: ClassProps): Desk {
  const desk = desks.get(record) ?? new Desk(studio, open);
  desks.set(record, desk);
  const [, draw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    desk.onChange = () => draw(undefined);
    void desk.follow();
  }, [desk, open.files]);
  return desk;
}

/** Stands in for the marks until they have been worked out, or says why they cannot be. */
export function Waiting({
  desk,
  children,
}: {
  readonly desk: Desk;
  readonly children?: ComponentChildren;
}): VNode {
  if (desk.misplaced) return <Misplaced studio={desk.studio} open={desk.open} paths={desk.misplaced} />;
  return (
    <>
      <Fault text={desk.fault} />
      {desk.fault
        ? children
        : !desk.overview && (
            <p class="lead" role="status">
              Marking…
            </p>
          )}
    </>
  );
}
