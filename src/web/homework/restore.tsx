import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_HAND_IN_BYTES } from '../../class/intake/responses/hand-in-line.js';
import { changedFrom, handInFor } from '../../student/homework/handing-in.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Visit, Props } from './visit.js';

/** Gives the reason, if the file is refused. */
async function restore(visit: Visit, file: File): Promise<string | undefined> {
  const text = file.size > MOST_HAND_IN_BYTES ? '' : await file.text();
  const handIn = handInFor(visit.contents, text);
  if ('fault' in handIn) return handIn.fault;
  const script = visit.scriptOf(handIn.student);
  if (script?.sheet.id !== handIn.sheet)
    return 'its sheet is not in this copy of the page; get the newest copy';
  if (visit.script && visit.script.work !== script.work) return 'it is another student’s';
  const lost = changedFrom(script.work.answers, handIn.answers);
  if (
    lost.length > 0 &&
    !confirm(`The file will replace what this browser has for ${listedBriefly(lost)}. Go on?`)
  )
    return 'you chose to keep the answers in this browser';
  script.work.restore(handIn.answers);
  visit.open(script);
  return undefined;
}

/** Takes the answers from a handed-in file, and opens its sheet. */
export function Restore({ visit }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ readonly name: string; readonly fault?: string }>();
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const fault = await restore(visit, file).catch(() => 'the browser could not read it');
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
