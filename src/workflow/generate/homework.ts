import { InputError } from '../../core/message/input-error.js';
import type { Templates } from '../../paper/render/layout.js';
import type { Order } from '../../paper/sheets/issue.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Write } from '../folder/change.js';

export const HOMEWORK_PAGE = 'homework.html';

interface Asked extends Pick<Order, 'recipients'> {
  readonly exam?: boolean;
  readonly homework?: boolean;
}

/** Whether the sheets are homework. Once they are, they stay so, or a later run would print their codes. */
export function isHomework(asked: Asked, earlier: SheetRecord | undefined, path: string): boolean {
  const refuse = (held: string, mend: string): InputError =>
    new InputError(`${path} holds ${held}; choose another --out folder, or leave out ${mend}`);
  if (asked.homework && asked.exam) throw new InputError('give either --homework or --exam, not both');
  if (earlier?.homework && asked.exam) throw refuse('homework', '--exam');
  if (!asked.homework || earlier?.homework) return earlier?.homework === true;
  if (earlier?.exam) throw refuse('an exam', '--homework and add --exam');
  if (earlier) throw refuse('practice sheets, whose codes lead to their solutions', '--homework');
  if (typeof asked.recipients === 'number')
    throw new InputError("homework opens by a student's id or email; give --roster with --homework");
  return true;
}

export const asHomework = (record: SheetRecord): SheetRecord => ({ ...record, homework: true });

export async function writeHomeworkPage(
  record: SheetRecord,
  templates: Templates,
  write: Write,
): Promise<void> {
  const { homeworkPage } = await import('../../student/homework/page.js');
  await write(HOMEWORK_PAGE, homeworkPage(record, templates));
}
