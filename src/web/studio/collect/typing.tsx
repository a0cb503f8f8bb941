import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { directoryOf } from '../../../class/students/directory.js';
import { comparable } from '../../../class/students/identity.js';
import { sheetFinder } from '../../../class/students/sheet-finder.js';
import { AS_TYPED, Button } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { InputError } from '../../../core/message/input-error.js';
import type { Desk } from '../desk/desk.js';
import type { ClassProps } from '../screen.js';
import { ScriptForm } from './script-form.js';
import { saveTyping, typingDraft } from './typing-draft.js';

/** Paper scripts, typed one after another with the keyboard alone. */
export function Typing({ desk, ...props }: ClassProps & { readonly desk: Desk }): VNode {
  const { studio, open, record } = props;
  const action = useAction(studio);
  const [typed, setTyped] = useState('');
  const [last, setLast] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const { finder, directory } = useMemo(
    () => ({
      finder: sheetFinder(record.sheets),
      directory: directoryOf(record.sheets),
    }),
    [record],
  );
  const draft = typingDraft(studio, open);
  const sheet = finder.find(draft.sheet);
  useLayoutEffect(() => input.current?.focus(), [sheet]);
  useEffect(() => input.current?.focus(), []);

  function begin(): void {
    const bySheet = finder.find(typed);
    const wanted = bySheet
      ? (bySheet.student?.id ?? bySheet.id)
      : (directory.find(typed)?.student.id ?? typed);
    const theirs = desk.overview?.entries.find(
      ({ student }) => comparable(student.id) === comparable(wanted),
    )?.script;
    const found = bySheet ?? (theirs ? finder.find(theirs.sheet) : directory.find(typed)?.sheet);
    if (!found) throw new InputError(finder.explain(typed));
    if (draft.mends) {
      saveTyping(studio, open, { ...draft, sheet: found.id });
      return setTyped('');
    }
    // Answers that they gave on someone else's sheet are to other numbers.
    const script = theirs?.sheet === found.id ? theirs : undefined;
    const student = script?.student.id ?? found.student?.id ?? '';
    const marks = script?.marks ?? [];
    const written = marks.filter(
      ({ verdict, override }) => verdict === 'unmarked' && override && override.kind !== 'void',
    );
    saveTyping(studio, open, {
      sheet: found.id,
      student: student === found.student?.id ? undefined : student === found.id ? '' : student,
      isReopened: script !== undefined,
      from: script?.student.id,
      answers: Object.fromEntries(marks.map(({ label, given }) => [label, given])),
      marks: Object.fromEntries(written.map((each) => [each.label, each.marks])),
    });
    setTyped('');
  }
  const submit = (): void => {
    if (typed.trim() !== '') action.start(begin);
  };

  if (sheet) return <ScriptForm {...props} key={sheet.id} sheet={sheet} desk={desk} onSaved={setLast} />;
  return (
    <form class="card which" onSubmit={submitting(submit)}>
      {draft.mends && (
        <p class="remark with-tools">
          <span>
            Whose sheet is <bdi>{draft.mends.place}</bdi> for?
          </span>
          <Button look="quiet" onClick={() => saveTyping(studio, open, undefined)}>
            Cancel
          </Button>
        </p>
      )}
      <div class="labelled">
        <label for="sheet-id">Sheet id, or student id</label>
        <div class="actions">
          <input
            {...AS_TYPED}
            ref={input}
            id="sheet-id"
            value={typed}
            aria-describedby="sheet-help"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" class="primary">
            Open the script
          </button>
        </div>
        <span class="aside" id="sheet-help">
          The sheet id is at the top of the script, and looks like {record.sheets[0]?.id}. Type it, and press
          Enter.
        </span>
      </div>
      <Fault text={action.fault} />
      <div role="status">{last && <p class="remark right">{last}</p>}</div>
    </form>
  );
}
