import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Axis,
  type Conventions,
  mergedConventions,
  MOST_DECIMALS,
} from '../../../core/problem/conventions.js';
import { More, SelectField, TextField } from '../controls/fields.js';
import type { Props } from '../screen.js';
import { changeDraft, draftOf } from './draft.js';

export function minutesFault(typed: string = ''): string | undefined {
  return typed.trim() === '' || Number(typed) > 0 ? undefined : 'Give a number of minutes.';
}

export function HeadingFields({
  studio,
  usualMinutes,
}: Props & { readonly usualMinutes: number | undefined }): VNode {
  const { title, course = '', minutes = '', instructions = '' } = draftOf(studio);
  return (
    <>
      <div class="fields">
        <TextField
          label="Title"
          help="It also names the column in your gradebook."
          value={title}
          onChange={(title) => changeDraft(studio, { title })}
        />
        <TextField label="Course" value={course} onChange={(course) => changeDraft(studio, { course })} />
        <TextField
          label="Minutes allowed"
          isNumber
          value={minutes}
          placeholder={usualMinutes?.toString()}
          fault={minutesFault(minutes)}
          onChange={(minutes) => changeDraft(studio, { minutes, isTimeBorrowed: undefined })}
        />
      </div>
      <TextField
        label="Instructions"
        rows={2}
        value={instructions}
        help="Printed before the first question. Advice on rounding is added for you."
        onChange={(instructions) => changeDraft(studio, { instructions })}
      />
    </>
  );
}

const TERM = /^\s*([^:=]*[^:=\s])\s*[:=]\s*(.*\S)\s*$/;

export function ConventionFields({ studio }: Props): VNode {
  const { conventions } = draftOf(studio);
  const { rows, actual = '', predicted = '', decimals, terms = {} } = conventions ?? {};
  const lines = Object.entries(terms).map(([ours, theirs]) => `${ours}: ${theirs}`);
  const [typed, setTyped] = useState(lines.join('\n'));
  const change = (more: Conventions): void =>
    changeDraft(studio, { conventions: mergedConventions({ ...conventions, ...more }) });
  const changeTerms = (text: string): void => {
    setTyped(text);
    const pairs = text
      .split('\n')
      .map((line) => TERM.exec(line))
      .filter((match) => match !== null);
    change({
      terms: Object.fromEntries(pairs.map(([, ours = '', theirs = '']) => [ours.toLowerCase(), theirs])),
    });
  };
  const stray = typed.split('\n').findIndex((line) => line.trim() !== '' && !TERM.test(line));
  const places = Array.from({ length: MOST_DECIMALS }, (_, index) => String(index + 1));
  // Conventions carry over from the last paper, so any that change what is asked must be in view.
  const isInUse = rows === 'predicted' || (decimals ?? 3) !== 3 || actual + predicted + typed !== '';
  return (
    <More summary="Match your course’s conventions" isInUse={isInUse}>
      <div class="fields">
        <SelectField<Axis | ''>
          label="Rows of a confusion matrix"
          value={rows ?? ''}
          onChange={(each) => change({ rows: each || undefined })}
          options={[
            ['', 'As each problem has them'],
            ['actual', 'The actual classes'],
            ['predicted', 'The predicted classes'],
          ]}
        />
        <SelectField
          label="Decimal places"
          value={String(decimals ?? '')}
          onChange={(each) => change({ decimals: Number(each) || undefined })}
          options={[['', 'As each problem asks'], ...places.map((each) => [each, each] as const)]}
        />
      </div>
      <div class="fields">
        <TextField
          label="Your word for “Actual”"
          value={actual}
          onChange={(each) => change({ actual: each || undefined })}
        />
        <TextField
          label="Your word for “Predicted”"
          value={predicted}
          onChange={(each) => change({ predicted: each || undefined })}
        />
      </div>
      <TextField
        label="Your own terms, one on each line"
        rows={2}
        placeholder="recall: sensitivity"
        value={typed}
        fault={
          stray < 0 ? undefined : `Line ${stray + 1} is not used yet. Write it as in “recall: sensitivity”.`
        }
        onChange={changeTerms}
      />
    </More>
  );
}
