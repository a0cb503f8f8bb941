import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../controls/fault.js';
import { useLoaded } from '../controls/hooks.js';
import { Rows } from '../desk/pieces.js';
import type { ClassProps } from '../screen.js';
import { briefly, dateText } from '../wording.js';

interface HistoryProps extends ClassProps {
  readonly student: string;
}

function Events({ studio, open: { files }, student }: HistoryProps): VNode {
  const { value, fault } = useLoaded(
    async (signal) => (await studio.runner.run('history', student, { files, signal })).result,
    [files, student],
  );
  if (!value) return <Fault text={fault} />;
  return (
    <Rows
      label="The history of this script"
      items={value}
      columns={[
        ['When', ({ at }) => dateText(at)],
        ['Who', ({ by }) => by],
        ['Through', ({ via }) => briefly(via)],
        ['What', ({ what, counts }) => (counts ? what : <s>{what}</s>)],
        ['Why', ({ why }) => briefly(why)],
      ]}
    />
  );
}

/** Who changed what, when and why. It is worked out only while it is open. */
export function History(props: HistoryProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>History</summary>
      {isOpen && <Events {...props} />}
    </details>
  );
}
