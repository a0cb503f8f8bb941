import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AS_TYPED } from '../../views/pieces.js';
import type { OpenClass } from '../class/open-class.js';
import { submitting } from '../controls/events.js';
import type { Reading } from './jobs.js';
import { PagePicture } from './page-picture.js';

interface FormProps {
  readonly open: OpenClass;
  readonly reading: Reading;
  readonly takesFocus: boolean;
  /** With `ok`, `blank`, or what was typed. */
  readonly onCheck: (checked: string) => void;
}

export const readingName = ({ sheet, answer }: Reading): string =>
  `${answer.kind === 'student' ? 'the student number' : answer.label} on sheet ${sheet.id}`;

/** A picture beside its reading, which is selected, so that Enter accepts it and typing replaces it. */
export function ReadingForm({ open, reading, takesFocus, onCheck }: FormProps): VNode {
  const { sheet, answer, picture } = reading;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(answer.text);
  const [isWhole, setWhole] = useState(!picture);
  useLayoutEffect(() => {
    const input = takesFocus ? form.current?.querySelector('input') : undefined;
    input?.focus();
    input?.select();
  }, []);
  const text = typed.trim();
  return (
    <form
      ref={form}
      class="scan-reading"
      onSubmit={submitting(() => onCheck(text === answer.read ? 'ok' : text || 'blank'))}
    >
      {picture && (
        <img class="handwriting" src={picture} alt={`The handwriting of ${readingName(reading)}`} />
      )}
      <div class="entry">
        <label for={id}>
          {answer.kind === 'student' ? 'The student number' : answer.label} on sheet {sheet.id}
        </label>
        <input
          {...AS_TYPED}
          id={id}
          value={typed}
          placeholder="blank"
          aria-describedby={`${id}-why`}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          // A key that is held down would accept readings unseen.
          onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
        />
        <button class={takesFocus ? 'primary' : undefined}>
          {text === answer.text ? 'Accept' : 'Correct'}
        </button>
      </div>
      <p id={`${id}-why`} class="aside">
        {answer.doubt && `Check it because ${answer.doubt.why}. `}
        {answer.isChecked &&
          `Checked${answer.text === answer.read ? '' : `; it was read as ${answer.read || 'blank'}`}. `}
        {sheet.student && <bdi>Student {sheet.student.id}.</bdi>}
      </p>
      {answer.pageId && (
        <details class="more" open={isWhole} onToggle={({ currentTarget }) => setWhole(currentTarget.open)}>
          <summary>The whole page</summary>
          {isWhole && (
            <PagePicture open={open} id={answer.pageId} alt={`The page with ${readingName(reading)}`} />
          )}
        </details>
      )}
    </form>
  );
}
