import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { DeskProps } from '../desk/use-desk.js';

export function Deadline({ studio, open, overview: { lateRules } }: DeskProps): VNode {
  const action = useAction(studio);
  const [due, setDue] = useState(lateRules.due ?? '');
  const [penalty, setPenalty] = useState(lateRules.latePenalty ?? '');
  const submit = (event: Event): void => {
    event.preventDefault();
    const rules = { due: due.trim() || 'none', latePenalty: penalty.trim() || 'none' };
    action.start(() =>
      open.run('lateRules', rules, {
        doing: 'Marking',
        did: due.trim() ? 'Set the deadline' : 'Cleared the deadline',
      }),
    );
  };
  return (
    <section>
      <h2>Late work</h2>
      <form class="fields whose deadline" onSubmit={submit}>
        <TextField
          label="Due"
          value={due}
          onChange={setDue}
          help="Such as 2026-11-02 17:00. Empty for no deadline."
        />
        <TextField
          label="Penalty for each day begun"
          value={penalty}
          onChange={setPenalty}
          help="Such as 10% or 2 marks. Empty to list them only."
        />
        <button type="submit">Apply</button>
      </form>
      <Fault text={action.fault} />
    </section>
  );
}
