import { InputError } from '../../core/message/input-error.js';
import { counted, listed, quoted } from '../../core/message/phrase.js';
import type { Order } from './issue.js';
import type { Plan } from './plan.js';
import type { SheetRecord } from './record.js';

/** Refuses to add to a record anything but more sheets of the very same paper. */
export function checkSamePaper(record: SheetRecord, plan: Plan, order: Order, path: string): void {
  const refuse = (difference: string, mend: string): InputError =>
    new InputError(
      `${path} ${difference}, and a record is never overwritten; choose another --out folder, or ${mend}`,
    );
  if (order.seed !== record.seed) throw refuse('was made with another seed', 'leave out --seed');
  if (order.versions !== record.versions)
    throw refuse(
      record.versions ? `has ${counted(record.versions, 'version')}` : 'gives each sheet its own numbers',
      'leave out --versions',
    );
  if (plan.problems.map((problem) => problem.id).join('/') !== record.questions.join('/')) {
    throw refuse(`holds different questions (${listed(record.questions, 'and')})`, 'name the same ones');
  }
  const asIssued = 'pass --as-issued to add sheets of the questions as they were';
  const edited = plan.problems.find(
    ({ id, file }) => record.problems.find((each) => each.id === id)?.source !== file.text,
  );
  if (edited) throw refuse(`holds different questions: "${edited.id}" has been edited since`, asIssued);
  for (const { id, pictures = {} } of record.problems) {
    const today = plan.problems.find((each) => each.id === id)?.pictures;
    const changed = Object.keys(pictures).find((name) => today?.[name]?.data !== pictures[name]?.data);
    if (changed)
      throw refuse(`holds different questions: the picture ${quoted(changed)} has changed since`, asIssued);
  }
  if (JSON.stringify(plan.heading.conventions) !== JSON.stringify(record.heading.conventions))
    throw refuse('was made with other conventions', `leave out --conventions and ${asIssued}`);
  if (JSON.stringify(plan.heading) !== JSON.stringify(record.heading)) {
    throw refuse('has a different heading or marking: the paper has been edited since', asIssued);
  }
}
