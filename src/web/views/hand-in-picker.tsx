import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MOST_HAND_IN_BYTES } from '../../class/intake/responses/hand-in-line.js';
import type { HandIn, Refusal } from '../../class/intake/responses/hand-in.js';
import type { PaperName } from '../../class/intake/responses/submission.js';
import { quoted } from '../../core/message/phrase.js';
import { handInFor } from '../../student/homework/handing-in.js';
import { Button } from './pieces.js';

/** A file that the student chose, and what is in it. */
export interface Chosen {
  /** In quotation marks. */
  readonly name: string;
  readonly handIn: HandIn | Refusal;
}

interface PickerProps {
  readonly paper: PaperName;
  readonly onChoose: (chosen: Chosen) => void;
}

async function readHandIn(paper: PaperName, file: File): Promise<HandIn | Refusal> {
  return handInFor(paper, file.size > MOST_HAND_IN_BYTES ? '' : await file.text());
}

export function HandInPicker({ paper, onChoose }: PickerProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const handIn = await readHandIn(paper, file).catch(() => ({ fault: 'the browser could not read it' }));
    // So that the same file can be chosen again.
    input.value = '';
    onChoose({ name: quoted(file.name), handIn });
  }
  return (
    <>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
      <Button onClick={() => picker.current?.click()}>Open a handed-in file</Button>
    </>
  );
}
