import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MOST_HAND_IN_BYTES } from '../../class/intake/responses/hand-in-line.js';
import type { HandIn, Refusal } from '../../class/intake/responses/hand-in.js';
import { type OwnSheet, sheetFor } from '../../student/homework/contents.js';
import { changedFrom, handInFor } from '../../student/homework/handing-in.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Visit, Props } from './visit.js';

/** A file that the student chose, and what is in it. */
export interface Chosen {
  readonly name: string;
  readonly handIn: HandIn | Refusal;
}

async function handInIn({ contents }: Visit, file: File): Promise<HandIn | Refusal> {
  const handIn = handInFor(contents, file.size > MOST_HAND_IN_BYTES ? '' : await file.text());
  return 'fault' in handIn || sheetFor(contents, handIn.student)?.id === handIn.sheet
    ? handIn
    : { fault: 'its sheet is not in this copy of the page; get the newest copy' };
}

export const isFor = (sheet: OwnSheet | undefined, handIn: HandIn): boolean => sheet?.id === handIn.sheet;

/** Puts a hand-in's answers on the open sheet. Gives what was done, or why not. */
export function restore(visit: Visit, handIn: HandIn | Refusal): HandIn | Refusal {
  if ('fault' in handIn) return handIn;
  if (!isFor(visit.script?.sheet, handIn)) return { fault: 'it is another student’s' };
  const lost = changedFrom(visit.script?.work.answers ?? {}, handIn.answers);
  if (
    lost.length > 0 &&
    !confirm(`The file will replace what you have here for ${listedBriefly(lost)}. Go on?`)
  )
    return { fault: 'you chose to keep the answers that are here' };
  visit.change((work) => work.restore(handIn));
  return handIn;
}

interface ChooserProps extends Props {
  readonly chosen: Chosen | undefined;
  readonly onChoose: (chosen: Chosen) => void;
  /** What is said of a file that is not refused, before its name. */
  readonly success: string;
}

export function FileChooser({ visit, chosen, onChoose, success }: ChooserProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const handIn = await handInIn(visit, file).catch(() => ({ fault: 'the browser could not read it' }));
    // So that the same file can be chosen again.
    input.value = '';
    onChoose({ name: quoted(file.name), handIn });
  }
  const fault = chosen && 'fault' in chosen.handIn ? chosen.handIn.fault : undefined;
  return (
    <div class="restore">
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
      <Button onClick={() => picker.current?.click()}>Open a handed-in file</Button>
      <p role="alert" class={fault ? 'fault' : 'aside'}>
        {chosen && (fault ? `${chosen.name} was not opened: ${fault}.` : `${success} ${chosen.name}.`)}
      </p>
    </div>
  );
}
