import type { VNode } from 'preact';
import { StoredFormat } from '../../../core/stored/format.js';
import { object, optional, TEXT } from '../../../core/stored/schema.js';
import type { LateRules } from '../../../class/late/rules.js';
import { settingDeadline } from '../../../workflow/grade/late-rules.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { savedForm } from '../desk/saved-form.js';
import type { DeskProps } from '../desk/use-desk.js';

export const DEADLINE_FORM: StoredFormat<LateRules> = new StoredFormat(
  object<LateRules>({ due: optional(TEXT), latePenalty: optional(TEXT) }),
);

export function Deadline(props: DeskProps): VNode {
  const { studio, desk, overview } = props;
  const action = useAction(studio);
  const [draft, keep] = savedForm(props, 'deadline', DEADLINE_FORM);
  const { due = '', latePenalty = '' } = draft ?? overview.lateRules ?? {};
  const submit = (): void => {
    // A deadline that is given again would take this computer's zone.
    const changed = due === overview.lateRules?.due ? undefined : due.trim() || 'none';
    const rules = { due: changed, latePenalty: latePenalty.trim() || 'none' };
    const did = due.trim() ? 'Set the deadline' : 'Cleared the deadline';
    action.start(async () => {
      const home = Intl.DateTimeFormat().resolvedOptions().timeZone;
      const decisions = settingDeadline(overview.lateRules, rules, home);
      if (decisions.length > 0) await desk.decide(did, decisions);
      keep(undefined);
    });
  };
  return (
    <section>
      <h2>Late work</h2>
      <form class="fields whose deadline" onSubmit={submitting(submit)}>
        <TextField
          label="Due"
          value={due}
          onChange={(text) => keep({ due: text, latePenalty })}
          help="Such as 2026-11-02 17:00, in this computer’s zone unless you add one such as America/New_York. Empty for no deadline."
        />
        <TextField
          label="Penalty for each day begun"
          value={latePenalty}
          onChange={(text) => keep({ due, latePenalty: text })}
          help="Such as 10% or 2 marks. Empty to list them only."
        />
        <button type="submit">Apply</button>
      </form>
      {draft && !action.isBusy && <p class="aside">This is not in force until you apply it.</p>}
      <Fault text={action.fault} />
    </section>
  );
}
