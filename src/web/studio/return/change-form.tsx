import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { Props } from '../screen.js';

interface ChangeProps extends Props {
  /** Of the marks' box. Without it, only a note is asked for. */
  readonly label?: string;
  readonly marks?: string;
  readonly note?: string;
  /** On the button. */
  readonly doing: string;
  readonly onSave: (marks: string, note: string) => Promise<void>;
  readonly onClose: () => void;
}

/** Some marks, and a note that tells the student why. */
export function ChangeForm({ studio, label, doing, onSave, onClose, ...before }: ChangeProps): VNode {
  const action = useAction(studio);
  const [marks, setMarks] = useState(before.marks ?? '');
  const [note, setNote] = useState(before.note ?? '');
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const input = form.current?.querySelector('input');
    input?.focus();
    input?.select();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    action.start(() => onSave(marks, note).then(onClose));
  };
  return (
    <form class="change" ref={form} onSubmit={submit}>
      <div class="fields">
        {label !== undefined && (
          <div class="short">
            <TextField label={label} value={marks} onChange={setMarks} />
          </div>
        )}
        <TextField label="Note, which the student sees" value={note} onChange={setNote} />
      </div>
      <Fault text={action.fault} />
      <div class="actions">
        <button type="submit" class="primary">
          {doing}
        </button>
        <Button look="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
