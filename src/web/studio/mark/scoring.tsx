import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { typedMarks } from '../../../class/decisions/marks.js';
import { type Alike, answerKey, type ToMark } from '../../../class/decisions/by-hand/piles.js';
import { marksText } from '../../../core/marking/result.js';
import { sumOf } from '../../../core/number/exact.js';
import { hash } from '../../../core/number/hash.js';
import type { Credits } from '../../../core/problem/paper.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, listOf, NUMBER, object, optional, TEXT } from '../../../core/stored/schema.js';
import { Blocks } from '../../views/blocks.js';
import { AS_TYPED, Button } from '../../views/pieces.js';
import { isTyping, submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { Key } from '../desk/pieces.js';
import type { Props } from '../screen.js';
import { ReadAs } from './context.js';
import type { ShownQuestion } from './shown-question.js';

/** A mark in the making. Once it is saved, only its ticks matter, since the log has no place for them. */
interface MarkDraft {
  readonly ticks: readonly number[];
  readonly marks: string;
  readonly note: string;
  readonly isSaved?: boolean;
}

export const MARK_DRAFT: StoredFormat<MarkDraft> = new StoredFormat(
  object<MarkDraft>({ ticks: listOf(NUMBER), marks: TEXT, note: TEXT, isSaved: optional(BOOLEAN) }),
);

const COMMENT_KEYS = 'qwertyuiop';

interface ScoringProps extends Props {
  readonly savedAs: string;
  readonly alike: Alike;
  readonly toMark: ToMark;
  readonly shown: ShownQuestion;
  readonly credits: Credits;
  readonly comments: readonly string[];
  readonly onSave: (marks: string, note: string) => void;
  readonly onStep: (by: number) => void;
}

function draftFor(alike: Alike, saved: MarkDraft | undefined): MarkDraft {
  if (saved && !saved.isSaved) return saved;
  const { override, marks, doubt } = (alike.find(({ answer }) => answer.override) ?? alike[0]).answer;
  if (!override) return { ticks: [], marks: doubt === undefined ? '' : marks, note: '' };
  return { ticks: saved?.marks === marks ? saved.ticks : [], marks, note: override.note };
}

/** The rubric, the marks and the comment for one answer, all within reach of the keyboard. */
export function Scoring({
  studio,
  savedAs,
  alike,
  toMark,
  shown,
  credits,
  comments,
  onSave,
  onStep,
}: ScoringProps): VNode {
  const [{ answer }] = alike;
  const { points } = shown;
  const name = `${savedAs}/${hash(`${answerKey(alike[0])} ${answer.given}`)}`;
  const now = (): MarkDraft => draftFor(alike, studio.saved.get(name, MARK_DRAFT));
  const draft = now();
  const [fault, setFault] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const focus = (field?: string): void => {
    const input =
      field === undefined ? undefined : form.current?.querySelector<HTMLInputElement>(`[name=${field}]`);
    (input ?? form.current)?.focus({ preventScroll: true });
    input?.select();
  };

  function change(changes: Partial<MarkDraft>): void {
    setFault(undefined);
    studio.saved.set(name, { ...now(), ...changes });
  }
  const tick = (ticks: readonly number[]): void =>
    change({
      ticks,
      marks: marksText(sumOf(points.flatMap(({ worth }, at) => (ticks.includes(at) ? worth : [])))),
    });
  const toggle = (at: number): void =>
    tick(now().ticks.includes(at) ? now().ticks.filter((each) => each !== at) : [...now().ticks, at]);
  const giveAll = (): void => change({ ticks: points.map((_, at) => at), marks: answer.outOf });
  const comment = (note: string): void => change({ note: now().note === note ? '' : note });
  const pressing = (work: () => void) => (): void => {
    work();
    focus();
  };

  function save(): void {
    const { marks, note, ticks } = now();
    if (marks.trim() === '')
      return setFault(
        `${points.length > 0 ? 'Tick what it earns' : 'Give its marks'}, or press 0 for no marks.`,
      );
    const read = typedMarks(marks, answer.outOf);
    if ('fault' in read) return setFault(read.fault);
    studio.saved.set(
      name,
      ticks.length > 0 ? { ticks, marks: read.marks, note: '', isSaved: true } : undefined,
    );
    onSave(read.marks, note.trim());
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { key, target } = event;
    if (isTyping(event)) return key === 'Escape' ? () => focus() : undefined;
    if (key === 'Enter')
      return target instanceof HTMLElement && target.matches('a, button, summary') ? undefined : save;
    if (/^\d$/.test(key) && (key === '0' || points.length === 0))
      return () => change({ ticks: [], marks: key });
    if (/^\d$/.test(key)) return Number(key) <= points.length ? () => toggle(Number(key) - 1) : undefined;
    const note = key.length === 1 ? comments[COMMENT_KEYS.indexOf(key.toLowerCase())] : undefined;
    if (note !== undefined) return () => comment(note);
    const actions: Partial<Record<string, () => void>> = {
      f: giveAll,
      a: () => focus('reading'),
      m: () => focus('marks'),
      c: () => focus('note'),
      arrowleft: () => onStep(-1),
      arrowright: () => onStep(1),
    };
    return actions[key.toLowerCase()];
  }
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
      if (!action) return;
      event.preventDefault();
      // A held key must not run through the class.
      if (!event.repeat || event.key.startsWith('Arrow')) action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  useLayoutEffect(() => focus(), []);

  return (
    <form class="scoring" ref={form} tabIndex={-1} aria-label="Your mark" onSubmit={submitting(save)}>
      {points.length > 0 && (
        <fieldset class="options rubric">
          <legend class="eyebrow">Tick what it earns</legend>
          {points.map(({ blocks, worth }, at) => (
            <label>
              {at < 9 && <Key>{at + 1}</Key>}
              <input type="checkbox" checked={draft.ticks.includes(at)} onChange={() => toggle(at)} />
              <Blocks blocks={blocks} />
              <span class="aside">+{marksText(worth)}</span>
            </label>
          ))}
        </fieldset>
      )}
      {answer.verdict === 'unreadable' && (
        <ReadAs
          toMark={toMark}
          shown={shown}
          credits={credits}
          onRead={(marks, note) => change({ marks, note })}
        />
      )}
      <div class="actions score">
        <label>
          <Key>M</Key> Marks
          <input
            {...AS_TYPED}
            name="marks"
            value={draft.marks}
            aria-invalid={fault !== undefined}
            onInput={({ currentTarget }) => change({ ticks: [], marks: currentTarget.value })}
          />
          of {answer.outOf}
        </label>
        <Button look="quiet" onClick={pressing(() => change({ ticks: [], marks: '0' }))}>
          <Key>0</Key> None
        </Button>
        <Button look="quiet" onClick={pressing(giveAll)}>
          <Key>F</Key> Full
        </Button>
      </div>
      <Fault text={fault} />
      <label class="note">
        <span>
          <Key>C</Key> Comment
        </span>
        <input
          type="text"
          name="note"
          autocomplete="off"
          placeholder="Optional. The student sees it, and you can use it again."
          value={draft.note}
          onInput={({ currentTarget }) => change({ note: currentTarget.value })}
        />
      </label>
      {comments.length > 0 && (
        <div class="comments" role="group" aria-label="Comments that you have used">
          {comments.map((note, at) => (
            <button type="button" aria-pressed={draft.note === note} onClick={pressing(() => comment(note))}>
              {at < COMMENT_KEYS.length && <Key>{COMMENT_KEYS.charAt(at).toUpperCase()}</Key>}{' '}
              <bdi>{note}</bdi>
            </button>
          ))}
        </div>
      )}
      <div class="actions onward">
        <button type="submit" class="primary">
          Save{alike.length > 1 && ` for ${alike.length} students`}, and go on <Key>Enter</Key>
        </button>
        <button type="button" class="quiet" data-repeats onClick={() => onStep(-1)}>
          <Key>←</Key> Back
        </button>
        <button type="button" class="quiet" data-repeats onClick={() => onStep(1)}>
          Skip <Key>→</Key>
        </button>
      </div>
    </form>
  );
}
