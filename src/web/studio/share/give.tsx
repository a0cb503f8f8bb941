import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { markingFileOf, markingText } from '../../../class/decisions/by-hand/marking-file.js';
import { answersToMark, pilesOf } from '../../../class/decisions/by-hand/piles.js';
import { partOf } from '../../../class/intake/responses/labels.js';
import { comparable } from '../../../class/students/identity.js';
import { InputError } from '../../../core/message/input-error.js';
import { counted, listed, listedBriefly, quoted } from '../../../core/message/phrase.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, listOf, object, oneOf, optional, TEXT } from '../../../core/stored/schema.js';
import { Button } from '../../views/pieces.js';
import { blobOf } from '../class/files.js';
import { Fault } from '../controls/fault.js';
import { SelectField, TextField, Tick } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { DeskProps } from '../desk/use-desk.js';
import { fileStemOf, saveFile } from '../save-file.js';
import { studentName } from '../wording.js';

interface Choice {
  readonly marker: string;
  /** Left out until a part has been ticked or unticked. */
  readonly parts?: readonly string[];
  readonly who: 'all' | 'run' | 'list';
  readonly from?: string;
  readonly to?: string;
  readonly list: string;
  readonly isSecond: boolean;
  /** A line for each file that has been saved. */
  readonly sent: readonly string[];
}

export const CHOICE: StoredFormat<Choice> = new StoredFormat(
  object<Choice>({
    marker: TEXT,
    parts: optional(listOf(TEXT)),
    who: oneOf('all', 'run', 'list'),
    from: optional(TEXT),
    to: optional(TEXT),
    list: TEXT,
    isSecond: BOOLEAN,
    sent: listOf(TEXT),
  }),
);

const FRESH: Choice = { marker: '', who: 'all', list: '', isSecond: false, sent: [] };

export function Give({ studio, open, record, overview: { scripts, questions } }: DeskProps): VNode {
  const action = useAction(studio);
  const name = open.savedName('share');
  const choice = studio.saved.get(name, CHOICE) ?? FRESH;
  const change = (changes: Partial<Choice>): void => studio.saved.set(name, { ...choice, ...changes });
  const all = useMemo(() => answersToMark(scripts, record.sheets), [scripts]);
  const piles = useMemo(() => pilesOf(all), [all]);
  const ids = scripts.map(({ student }) => student.id);
  const { marker, who, list, isSecond, sent, from = ids[0] ?? '', to = ids.at(-1) ?? '' } = choice;
  const parts = choice.parts ?? piles.flatMap(({ label, isWritten }) => (isWritten ? label : []));
  const ends = [ids.indexOf(from), ids.indexOf(to)];
  const named = list.split(/[,;\n\t]/).filter((each) => each.trim());
  const students = new Set(
    (who === 'list' ? named : who === 'run' ? ids.slice(Math.min(...ends), Math.max(...ends) + 1) : ids).map(
      comparable,
    ),
  );
  const answers = all.filter(
    ({ student, answer }) =>
      students.has(comparable(student.id)) &&
      parts.includes(partOf(answer.label)) &&
      (isSecond || !answer.override),
  );
  const strangers =
    who === 'list' ? named.filter((each) => !ids.some((id) => comparable(id) === comparable(each))) : [];

  function save(): void {
    if (marker.trim() === '')
      throw new InputError('Say who it is for, so that you can tell whose marks are whose.');
    if (answers.length === 0)
      throw new InputError('No answer is left to mark in those parts, for those students.');
    // A second file for one colleague must not be taken for a new version of the first.
    const file = `${fileStemOf(open.entry.name)}-${sent.length + 1}-${fileStemOf(marker)}.json`;
    saveFile(file, blobOf(markingText(markingFileOf(record, questions, answers, marker))));
    const labels = listed([...new Set(answers.map(({ answer }) => partOf(answer.label)))], 'and');
    change({
      marker: '',
      sent: [
        ...sent,
        `${file}: ${counted(answers.length, 'answer')} in ${labels}${who === 'run' ? `, ${from} to ${to}` : ''}`,
      ],
    });
  }

  if (all.length === 0)
    return (
      <p class="aside">
        {scripts.length === 0 ? 'No answers have come in yet' : 'No answer needs marking by hand'}, so there
        is nothing to share.
      </p>
    );
  const options = scripts.map(({ student }) => [student.id, studentName(student)] as const);
  return (
    <div class="card">
      <TextField
        label="Who is it for?"
        value={marker}
        onChange={(text) => change({ marker: text })}
        help="Their name goes beside their marks."
      />
      <fieldset class="formats which-parts">
        <legend>Which parts?</legend>
        {piles.map(({ label, isWritten, items }) => (
          <Tick
            label={label}
            help={`${items.flat().length} ${isWritten ? 'written' : 'to check'}`}
            value={parts.includes(label)}
            onChange={(isOn) =>
              change({ parts: isOn ? [...parts, label] : parts.filter((each) => each !== label) })
            }
          />
        ))}
      </fieldset>
      <div class="fields">
        <SelectField
          label="Which students?"
          value={who}
          onChange={(value) => change({ who: value })}
          options={[
            ['all', 'Everyone'],
            ['run', 'A run of the class list'],
            ['list', 'Those that I list'],
          ]}
        />
        {who === 'run' && (
          <SelectField
            label="From"
            value={from}
            onChange={(value) => change({ from: value })}
            options={options}
          />
        )}
        {who === 'run' && (
          <SelectField label="To" value={to} onChange={(value) => change({ to: value })} options={options} />
        )}
      </div>
      {who === 'list' && (
        <TextField
          label="Student ids"
          rows={3}
          value={list}
          onChange={(text) => change({ list: text })}
          help="With commas between them, or one on each line."
          fault={
            strangers.length > 0
              ? `No script is from ${listedBriefly(strangers.map((each) => quoted(each.trim())))}.`
              : undefined
          }
        />
      )}
      <Tick
        label="Include answers that already have a mark"
        help="For second marking. Your colleague does not see the first mark."
        value={isSecond}
        onChange={(value) => change({ isSecond: value })}
      />
      <Fault text={action.fault} />
      <div class="actions onward">
        <Button look="primary" onClick={() => action.start(save)}>
          Save the file to send
        </Button>
        <span class="facts">{counted(answers.length, 'answer')}, with student ids but no names.</span>
      </div>
      <div role="status">
        {sent.length > 0 && (
          <div class="remark right">
            {sent.map((line) => (
              <p>
                Saved <bdi>{line}</bdi>.
              </p>
            ))}
            <p>Send it with a copy of this page. They choose “Open a marking file” on its first screen.</p>
          </div>
        )}
      </div>
    </div>
  );
}
