import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { TYPED, typedBefore } from '../../../class/decisions/by-hand/typed-scripts.js';
import { askedIn } from '../../../class/intake/responses/labels.js';
import { directoryOf } from '../../../class/students/directory.js';
import { comparable } from '../../../class/students/identity.js';
import { sheetFinder } from '../../../class/students/sheet-finder.js';
import { problemsOf, questionsOf } from '../../../paper/sheets/issued.js';
import { RECEIVED } from '../../../workflow/grade/received-index.js';
import { AS_TYPED } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { InputError } from '../../../core/message/input-error.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import type { ClassProps } from '../screen.js';
import { ScriptForm } from './script-form.js';
import { saveTyping, typingDraft } from './typing-draft.js';

/** Paper scripts, typed one after another with the keyboard alone. */
export function Typing({
  overview,
  ...props
}: ClassProps & { readonly overview: Overview | undefined }): VNode {
  const { studio, open, record } = props;
  const action = useAction(studio);
  const [typed, setTyped] = useState('');
  const [last, setLast] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const { problems, finder, directory } = useMemo(
    () => ({
      problems: problemsOf(record),
      finder: sheetFinder(record.sheets),
      directory: directoryOf(record.sheets),
    }),
    [record],
  );
  const draft = typingDraft(studio, open);
  const sheet = finder.find(draft.sheet);
  useLayoutEffect(() => input.current?.focus(), [sheet]);
  useEffect(() => input.current?.focus(), []);

  async function begin(): Promise<void> {
    const bySheet = finder.find(typed);
    // A script that was typed for anyone but the sheet's own student is found again by that student's id.
    const script = bySheet
      ? undefined
      : overview?.scripts.find(
          ({ student, place }) => place?.includes(TYPED) && comparable(student.id) === comparable(typed),
        );
    const found = bySheet ?? (script ? finder.find(script.sheet) : directory.find(typed)?.sheet);
    if (!found) throw new InputError(finder.explain(typed));
    const student = script?.student.id ?? found.student?.id ?? '';
    const questions = questionsOf(found, problems);
    const before = typedBefore(
      await open.text(`${RECEIVED}/${TYPED}`),
      { sheet: found.id, student },
      questions,
    );
    const earlier = askedIn(questions).flatMap(({ label }) =>
      before?.[label] ? [[label, before[label]] as const] : [],
    );
    saveTyping(studio, open, {
      sheet: found.id,
      student: student === found.student?.id ? undefined : student,
      isReopened: before !== undefined,
      answers: Object.fromEntries(earlier),
    });
    setTyped('');
  }
  const submit = (): void => {
    if (typed.trim() !== '') action.start(begin);
  };

  if (sheet)
    return <ScriptForm {...props} key={sheet.id} sheet={sheet} overview={overview} onSaved={setLast} />;
  return (
    <form class="card which" onSubmit={submitting(submit)}>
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
