import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_HAND_IN_BYTES } from '../../classroom/responses/hand-in-line.js';
import { changedFrom, handInFor } from '../../homework/handing-in.js';
import { listedBriefly, quoted } from '../../message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Desk, Props } from './desk.js';

/** Gives the reason, if the file is refused. */
async function restore(desk: Desk, file: File): Promise<string | undefined> {
  const text = file.size > MOST_HAND_IN_BYTES ? '' : await file.text();
  const handIn = handInFor(desk.contents, text);
  if ('fault' in handIn) return handIn.fault;
  const seat = desk.seatOf(handIn.student);
  if (seat?.sheet.id !== handIn.sheet)
    return 'its sheet is not in this copy of the page; get the newest copy';
  if (desk.seat && desk.seat.work !== seat.work) return 'it is another student’s';
  const lost = changedFrom(seat.work.answers, handIn.answers);
  if (
    lost.length > 0 &&
    !confirm(`The file will replace what this browser has for ${listedBriefly(lost)}. Go on?`)
  )
    return 'you chose to keep the answers in this browser';
  seat.work.restore(handIn.answers);
  desk.sit(seat);
  return undefined;
}

/** Takes the answers from a handed-in file, and opens its sheet. */
export function Restore({ desk }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ readonly name: string; readonly fault?: string }>();
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const fault = await restore(desk, file).catch(() => 'the browser could not read it');
    // So that the same file can be chosen again.
    input.value = '';
    setOutcome({ name: quoted(file.name), fault });
  }
  return (
    <div class="restore">
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
      <Button onClick={() => picker.current?.click()}>Open a handed-in file</Button>
      <p role="alert" class={outcome?.fault ? 'fault' : 'aside'}>
        {outcome &&
          (outcome.fault
            ? `${outcome.name} was not opened: ${outcome.fault}.`
            : `Your answers are now those in ${outcome.name}.`)}
      </p>
    </div>
  );
}
