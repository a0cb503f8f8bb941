import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StoredFormat } from '../../../core/stored/format.js';
import { object, TEXT } from '../../../core/stored/schema.js';
import { Button } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { SavedForm } from '../desk/saved-form.js';
import type { Props } from '../screen.js';

export interface Typed {
  readonly marks: string;
  readonly note: string;
}

export const CHANGE_FORM: StoredFormat<Typed> = new StoredFormat(object<Typed>({ marks: TEXT, note: TEXT }));

export const NOTHING_TYPED: Typed = { marks: '', note: '' };

interface ChangeProps extends Props {
  /** Of the marks' box. Without it, only a note is asked for. */
  readonly label?: string;
  /** The form is open for as long as there is one. */
  readonly draft: SavedForm<Typed>;
  /** On the button. */
  readonly doing: string;
  readonly onSave: (marks: string, note: string) => Promise<void>;
}

/** Some marks, and a note that tells the student why. */
export function ChangeForm({ studio, label, draft, doing, onSave }: ChangeProps): VNode {
  const action = useAction(studio);
  const [{ marks, note } = NOTHING_TYPED, keep] = draft;
  const close = (): void => keep(undefined);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const input = form.current?.querySelector('input');
    input?.focus();
    input?.select();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  const submit = (): void => action.start(() => onSave(marks, note).then(close));
  return (
    <form class="change" ref={form} onSubmit={submitting(submit)}>
      <div class="fields">
        {label !== undefined && (
          <div class="short">
            <TextField label={label} value={marks} onChange={(text) => keep({ marks: text, note })} />
          </div>
        )}
        <TextField
          label="Note, which the student sees"
          value={note}
          onChange={(text) => keep({ marks, note: text })}
        />
      </div>
      <Fault text={action.fault} />
      <div class="actions">
        <button type="submit" class="primary">
          {doing}
        </button>
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
