import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Decision } from '../../../class/decisions/decision.js';
import { awaited, wordsOf } from '../../../class/issues/codes.js';
import type { Code } from '../../../class/issues/issue.js';
import { accepting, assigning, ignoring, timing } from '../../../class/issues/remedies.js';
import type { ShownIssue } from '../../../workflow/desk/overview.js';
import { Button, Facts } from '../../views/pieces.js';
import { sentence } from '../../views/wording.js';
import { saveTyping, typingDraft } from '../collect/typing-draft.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { SelectField, TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { briefly, studentName } from '../wording.js';
import { mayReplace, ownersIn } from './replacing.js';
import type { DeskProps } from './use-desk.js';

const AS_IT_SEEMS = 'It is whose it seems';

/** On the button that takes an issue for what it seems to be. */
export const ACCEPTING: Partial<Record<Code, string>> = {
  'lost-key': 'Mark with the issued key',
  'unknown-sheet': 'Mark it on their own sheet',
  'unknown-student': 'Go by the sheet',
  'two-students': AS_IT_SEEMS,
  'unknown-sender': AS_IT_SEEMS,
  'unchecked-sender': 'Accept the ids in the files',
  suspect: 'It is right as it is',
  draft: 'Count it as handed in',
  'lower-attempt': 'Count the later attempt',
  'typed-over': 'Keep what was typed',
  'no-column': 'Mark those as blank',
  'no-responses': 'Count those marks alone',
  'no-time': 'Take no further penalty',
  'flagged-late': 'Take no penalty',
  'stale-mark': 'Let the mark stand',
  'unreadable-answer': 'Give no marks',
  'blank-answer': 'Give no marks',
};

interface CardProps extends DeskProps {
  readonly issue: ShownIssue;
}

type Settle = (did: string, decision: Decision | undefined) => void;

/** The sheet of the student whom it may be from. */
const likelySheet = ({ record, issue: { likely, students, row } }: CardProps): string | undefined =>
  record.sheets.find(({ student }) => student && student.id === (likely?.student ?? students[0]))?.id ??
  row?.sheet;

function Whose({ settle, ...props }: CardProps & { readonly settle: Settle }): VNode {
  const { record, issue, overview } = props;
  const [own, setOwn] = useState(likelySheet(props) ?? '');
  const [against, setAgainst] = useState<string>();
  const student = record.sheets.find(({ id }) => id === own)?.student;
  const named = issue.row?.sheet === own ? undefined : issue.row?.sheet;
  const sheet = named === undefined || !student || against === own ? own : named;
  const isIn = overview.scripts.some((script) => script.student.id === (student?.id ?? own));
  const count = (): void =>
    settle(
      `Counted a row for ${student?.id ?? `sheet ${own}`}`,
      assigning(issue, { student: student?.id, sheet }),
    );
  return (
    <div class="fields whose">
      <SelectField
        label="Whose is it?"
        value={own}
        onChange={setOwn}
        options={[
          ['', 'Choose…'],
          ...record.sheets.map(
            (each) => [each.id, each.student ? studentName(each.student) : `Sheet ${each.id}`] as const,
          ),
        ]}
      />
      {own && named !== undefined && student && (
        <SelectField
          label="Whose numbers did they use?"
          value={sheet}
          onChange={setAgainst}
          options={[
            [named, `Sheet ${named}, which the row names`],
            [own, `Their own, ${own}`],
          ]}
        />
      )}
      <button type="button" class="primary" disabled={!own} onClick={count}>
        {isIn ? 'Add it as another attempt of theirs' : 'Mark it as theirs'}
      </button>
    </div>
  );
}

function HandedIn({
  studio,
  desk,
  overview,
  issue: {
    students: [student = ''],
  },
}: CardProps): VNode {
  const action = useAction(studio);
  const [time, setTime] = useState('');
  const save = (): Promise<void> =>
    desk.decide(`Said when ${student} handed in`, [timing(student, overview.scripts, time.trim())]);
  return (
    <form class="fields whose" onSubmit={submitting(() => action.start(save))}>
      <TextField label={`When ${student} handed in`} value={time} onChange={setTime} fault={action.fault} />
      <button type="submit">Use that time</button>
    </form>
  );
}

/** One issue about a row, a file or a script, with each way to settle it. */
export function IssueCard(props: CardProps): VNode {
  const { studio, open, record, desk, overview, issue } = props;
  const { code, row, students, submission } = issue;
  const place = briefly(issue.place ?? students.join());
  const action = useAction(studio);
  const [isChoosing, setChoosing] = useState(false);
  const settle: Settle = (did, decision) =>
    action.start(
      () => decision && mayReplace(overview, ownersIn([decision], record)) && desk.decide(did, [decision]),
    );
  const [accepted, ignored] = [accepting(issue), ignoring(issue)];
  const isBroken = code === 'unreadable-file';
  const answers = row?.answers.map(([label, given]) => [label, String(given)] as const) ?? [];
  const sheet = likelySheet(props);
  function retype(): void {
    const begun = typingDraft(studio, open);
    if (submission === undefined || begun.mends?.id === submission) return studio.go('collect', 'type');
    if (begun.sheet && !confirm(`Sheet ${begun.sheet} is half typed. Discard what you typed for it?`)) return;
    const isNamed = record.sheets.some(({ student }) => student);
    saveTyping(studio, open, {
      sheet: sheet ?? '',
      student: isNamed ? undefined : row?.who.id,
      // No cell of a split row can be trusted to be under its own heading.
      answers: row?.cells ? {} : Object.fromEntries(answers),
      mends: { id: submission, place, cells: row?.cells?.join(' | ') },
    });
    studio.go('collect', 'type');
  }
  return (
    <div class="card">
      <bdi>
        <Facts
          items={[place, row?.who.name, row?.who.email, row?.time, !row && issue.place && students.join()]}
        />
      </bdi>
      <p>{sentence(briefly(wordsOf(issue)))}</p>
      {row?.cells && <bdi class="given">{row.cells.join(' | ').slice(0, 400)}</bdi>}
      {!row?.cells && answers.length > 0 && (
        <ul class="others">
          {answers.slice(0, 8).map(([label, given]) => (
            <li class="neutral">
              <b>{label}</b> <bdi>{given.slice(0, 200)}</bdi>
            </li>
          ))}
          {answers.length > 8 && <li class="neutral">and {answers.length - 8} more</li>}
        </ul>
      )}
      <div class="actions">
        {accepted && <Button onClick={() => settle(`Settled ${place}`, accepted)}>{ACCEPTING[code]}</Button>}
        {row && !isBroken && (
          <Button expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            {awaited(issue) === 'owner' ? 'Count it…' : 'It is someone else’s…'}
          </Button>
        )}
        {isBroken && <Button onClick={retype}>Type it in by hand</Button>}
        {ignored && <Button onClick={() => settle(`Left out ${place}`, ignored)}>Leave it out</Button>}
      </div>
      {isChoosing && <Whose {...props} settle={settle} />}
      {(code === 'no-time' || code === 'flagged-late') && <HandedIn {...props} />}
      <Fault text={action.fault} />
    </div>
  );
}
