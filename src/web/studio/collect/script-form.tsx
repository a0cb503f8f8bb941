import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { problemOf, setQuestionsOf } from '../../../class/decisions/by-hand/marking-file.js';
import { typing, untyping } from '../../../class/decisions/by-hand/typed-scripts.js';
import { type Decision, EVERYONE } from '../../../class/decisions/decision.js';
import type { ScriptMark } from '../../../class/marked.js';
import { markSheet } from '../../../class/mark-script.js';
import { askedIn, isWithin } from '../../../class/intake/responses/labels.js';
import { spread } from '../../../class/intake/responses/spread.js';
import { directoryOf } from '../../../class/students/directory.js';
import { sitterOf } from '../../../class/students/identify.js';
import { marksText, outOf, totalOf } from '../../../core/marking/result.js';
import { InputError } from '../../../core/message/input-error.js';
import { questionsOf } from '../../../paper/sheets/issued.js';
import type { Sheet } from '../../../paper/sheets/record.js';
import { remarkOf, VERDICTS } from '../../views/feedback.js';
import { AS_TYPED, Button } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault, faultText, Warnings } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { Desk } from '../desk/desk.js';
import { Key } from '../desk/pieces.js';
import { mayReplace } from '../desk/replacing.js';
import type { ClassProps } from '../screen.js';
import { studentName } from '../wording.js';
import { saveTyping, type TypingDraft, typingDraft } from './typing-draft.js';
import { withBestQuestions } from '../../../class/best-questions.js';

interface FormProps extends ClassProps {
  readonly sheet: Sheet;
  readonly desk: Desk;
  readonly onSaved: (said: string) => void;
}

function Verdict({ mark }: { readonly mark: ScriptMark }): VNode {
  if (mark.verdict === 'unmarked')
    return <span class="aside">Written: give its marks here, or later on Mark.</span>;
  if (mark.verdict === 'blank') return <></>;
  return (
    <>
      <span class="badge">{VERDICTS[mark.verdict].words}</span> <span class="facts">{remarkOf(mark)}</span>
    </>
  );
}

/** One script's answers, each marked as it is typed. */
export function ScriptForm({ studio, open, record, sheet, desk, onSaved }: FormProps): VNode {
  const { overview } = desk;
  const action = useAction(studio);
  const form = useRef<HTMLFormElement>(null);
  const setQuestions = overview?.questions ?? setQuestionsOf(record, new Map());
  const questions = useMemo(
    () =>
      questionsOf(
        sheet,
        setQuestions.map((each) => problemOf(each, record.heading)),
      ),
    [setQuestions.map(({ corrected }) => corrected).join()],
  );
  const draft = typingDraft(studio, open);
  const marksOf = ({ answers, mends }: TypingDraft): ScriptMark[] =>
    markSheet(
      questions,
      spread(Object.entries(answers), askedIn(questions)).typed,
      record.heading.credits,
    ).map(
      // Until it is trimmed, a written answer is the whole of the row that could not be read, so none of it is lost.
      (mark) =>
        mends && mark.verdict === 'unmarked'
          ? { ...mark, given: answers[mark.label] ?? mends.cells ?? `(see ${mends.place})` }
          : mark,
    );
  const marks = useMemo(() => marksOf(draft), [draft.answers, questions]);
  const began = overview?.entries.find(({ student }) => student.id === draft.from)?.script;
  const untyped = began ? untyping(began) : [];
  const sitter = draft.student?.trim() || (sheet.student?.id ?? sheet.id);
  const isVoid = ({ label }: ScriptMark): boolean =>
    overview?.voids.some(
      (each) => [EVERYONE, sitter].includes(each.student) && isWithin(label, each.label),
    ) ?? false;
  const counting = withBestQuestions(
    marks.filter((mark) => !isVoid(mark)),
    record.heading.answerAny,
  );
  const byRule = counting.filter(({ verdict, leftOut }) => verdict !== 'unmarked' && !leftOut);
  const score = `${marksText(totalOf(byRule))} of ${marksText(outOf(byRule))}`;

  /** Takes the script from its student. Any row that it stood for goes with it, or is an issue again. */
  const takingFrom = (to?: { sheet: string; student: string }): Decision[] => [
    ...untyped,
    ...(overview?.settled ?? []).flatMap((each): Decision[] => {
      if (each.kind !== 'owner' || each.value === 'nobody') return [];
      const { id, about, students, value } = each;
      return value.isTyped && value.student === began?.student.id
        ? [{ kind: 'owner', id, about, students, value: to ? { ...to, isTyped: true } : null }]
        : [];
    }),
  ];

  function type({ label, verdict }: ScriptMark, text: string, isMarks = verdict === 'unmarked'): void {
    const now = typingDraft(studio, open);
    // A row that was brought here to be mended may have several answers in one cell.
    const answers = Object.fromEntries(
      marksOf(now).map((each) => [each.label, now.answers[each.label] ?? each.given]),
    );
    saveTyping(
      studio,
      open,
      isMarks
        ? { ...now, marks: { ...now.marks, [label]: text } }
        : { ...now, answers: { ...answers, [label]: text } },
    );
  }

  async function save(): Promise<void> {
    const now = typingDraft(studio, open);
    if (now.isAnothers && !now.student?.trim()) throw new InputError('give the id of the student who sat it');
    const student = sitterOf(sheet, now.student ?? '', directoryOf(record.sheets));
    const { mends } = now;
    const whose = { sheet: sheet.id, student: student.id };
    const isTheirs = began?.student.id === student.id;
    if (!isTheirs && !mayReplace(desk.overview, [student.id])) return;
    // If the part is counted again, an answer that was never asked for must hold the script, and not pass for a blank.
    const all = marksOf(now).map((mark) =>
      !isTheirs && isVoid(mark) && mark.verdict === 'blank'
        ? { ...mark, given: '(not typed while void)' }
        : mark,
    );
    const decisions = [
      ...(isTheirs ? [] : takingFrom(whose)),
      ...typing(whose, all, now.marks ?? {}, isTheirs ? began : undefined),
    ];
    const value = { ...whose, isTyped: true } as const;
    if (mends) decisions.push({ kind: 'owner', id: mends.id, about: mends.place, students: [], value });
    // A quick typist is on to the next sheet id before this one has been stored.
    saveTyping(studio, open, undefined);
    onSaved('');
    try {
      if (decisions.length > 0) await desk.decide(`Typed sheet ${sheet.id}`, decisions);
    } catch (error) {
      if (typingDraft(studio, open).sheet === '') saveTyping(studio, open, now);
      return studio.activity.say(`Sheet ${sheet.id} was not saved: ${faultText(error)}`, true);
    }
    onSaved(`Saved ${studentName(student)}, with ${score} by rule. Type the next sheet id.`);
  }

  async function remove(): Promise<void> {
    await desk.decide(`Deleted what was typed for sheet ${sheet.id}`, takingFrom());
    saveTyping(studio, open, undefined);
  }

  function typeForAnother(): void {
    const start = draft.isReopened ? { sheet: draft.sheet, answers: {} } : draft;
    saveTyping(studio, open, { ...start, student: '', isAnothers: true });
  }

  function move(from: EventTarget | null, by: number): void {
    const stops = [...(form.current?.querySelectorAll<HTMLElement>('input, [type=submit]') ?? [])].filter(
      (each) => each === from || each.tabIndex >= 0,
    );
    const next = stops[stops.findIndex((each) => each === from) + by];
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }
  const asksWho = !sheet.student || draft.student !== undefined;
  useLayoutEffect(() => move(null, 1), [draft.isAnothers]);
  // After a reload the page's heading takes the focus, once the form has had it.
  useEffect(() => (document.activeElement?.matches('h1') ? move(null, 1) : undefined), []);

  function onKey(event: KeyboardEvent, mark?: ScriptMark): void {
    const { key, currentTarget: input } = event;
    // Once something has been typed, = is just a character, as in "80/120 = 0.667".
    const isAsKey =
      key === '=' &&
      mark &&
      input instanceof HTMLInputElement &&
      input.value.length === (input.selectionEnd ?? 0) - (input.selectionStart ?? 0);
    const by = key === 'ArrowUp' ? -1 : Number(isAsKey || key === 'Enter' || key === 'ArrowDown');
    if (!by) return;
    event.preventDefault();
    if (isAsKey) type(mark, mark.verdict === 'unmarked' ? marksText(mark.outOf) : mark.expected);
    if (key === 'Enter' && (event.ctrlKey || event.metaKey)) action.start(save);
    else move(input, by);
  }

  return (
    <form class="card script-form" ref={form} onSubmit={submitting(() => action.start(save))}>
      <div class="actions head">
        <h2>
          <bdi>
            {sheet.student ? `${studentName(sheet.student)} · sheet` : 'Sheet'} {sheet.id}
          </bdi>
        </h2>
        <span class="badge">{score} by rule</span>
        <p class="aside">
          <kbd>Enter</kbd> next answer <kbd>=</kbd> as the key <kbd>↑</kbd> back <kbd>Ctrl</kbd>+
          <kbd>Enter</kbd> save
        </p>
      </div>
      <Warnings
        items={
          draft.isReopened
            ? [
                `These answers ${began?.place ? `came in ${began.place}` : 'were typed for this sheet before'}. Only those that you change are replaced.`,
              ]
            : []
        }
      />
      {draft.mends?.cells && (
        <p class="remark">
          The answers in <bdi>{draft.mends.place}</bdi>, cell by cell:{' '}
          <bdi class="given">{draft.mends.cells}</bdi>
        </p>
      )}
      {asksWho && (
        <label class="note">
          <span>
            {sheet.student || draft.isAnothers
              ? 'Id of the student who sat it'
              : 'Student id, if the script gives one'}
          </span>
          <input
            {...AS_TYPED}
            value={draft.student ?? ''}
            onKeyDown={onKey}
            onInput={({ currentTarget }) =>
              saveTyping(studio, open, { ...draft, student: currentTarget.value })
            }
          />
        </label>
      )}
      <table>
        <thead>
          <tr>
            {['Part', 'On the script', 'Key', 'Verdict', 'Marks'].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {marks.map((mark) => {
            const { label, verdict } = mark;
            const isWritten = verdict === 'unmarked';
            const isSkipped = isVoid(mark);
            return (
              <tr key={label} class={VERDICTS[verdict].tone}>
                <th scope="row">{label}</th>
                <td>
                  <input
                    {...AS_TYPED}
                    name={label}
                    tabIndex={isSkipped ? -1 : undefined}
                    disabled={isSkipped && isWritten}
                    aria-label={isWritten ? `Marks for ${label}` : `Answer to ${label}`}
                    placeholder={isSkipped ? 'void' : isWritten ? 'marks' : undefined}
                    value={isWritten ? (draft.marks?.[label] ?? '') : (draft.answers[label] ?? mark.given)}
                    onKeyDown={(event) => onKey(event, mark)}
                    onInput={({ currentTarget }) => type(mark, currentTarget.value)}
                  />
                </td>
                <td>{mark.expected}</td>
                <td aria-live="polite">
                  {isSkipped ? (
                    <span class="aside">
                      Void{!isWritten && ': type it only if a later answer follows from it'}.
                    </span>
                  ) : (
                    <Verdict mark={mark} />
                  )}
                </td>
                <td>
                  {!isSkipped &&
                    `${isWritten ? draft.marks?.[label] || '–' : marksText(mark.marks)} of ${marksText(mark.outOf)}`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {draft.mends &&
        marks
          .filter((mark) => mark.verdict === 'unmarked' && !isVoid(mark))
          .map((mark) => (
            <TextField
              key={mark.label}
              label={`What they wrote for ${mark.label}`}
              help="The marker sees this. Cut it down to their answer."
              rows={2}
              value={mark.given}
              onChange={(text) => type(mark, text, false)}
            />
          ))}
      <Fault text={action.fault} />
      <div class="actions onward">
        <button type="submit" class="primary">
          Save, and type the next <Key>Enter</Key>
        </button>
        {(!asksWho || draft.isReopened) && (
          <Button look="quiet" onClick={typeForAnother}>
            Someone else sat this sheet
          </Button>
        )}
        {untyped.length > 0 && !asksWho && (
          <Button
            look="quiet"
            onClick={() => saveTyping(studio, open, { ...draft, student: '', isAnothers: true })}
          >
            Correct whose it is
          </Button>
        )}
        {untyped.length > 0 && (
          <Button look="quiet" onClick={() => action.start(remove)}>
            Delete the typed script
          </Button>
        )}
        <Button look="quiet" onClick={() => saveTyping(studio, open, undefined)}>
          Discard what I typed
        </Button>
      </div>
    </form>
  );
}
