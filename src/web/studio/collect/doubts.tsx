import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settlement } from '../../../class/decisions/by-hand/settled.js';
import { counted } from '../../../core/message/phrase.js';
import type { Doubt } from '../../../workflow/desk/overview.js';
import { Button, Facts } from '../../views/pieces.js';
import { sentence } from '../../views/wording.js';
import { Fault } from '../controls/fault.js';
import { More, SelectField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { useFirst } from '../desk/pieces.js';
import type { DeskProps } from '../desk/use-desk.js';
import type { InputOf } from '../jobs/table.js';
import { studentName } from '../wording.js';
import { saveTyping } from './typing-draft.js';

const AT_ONCE = 10;
const briefly = (text: string): string => text.replaceAll('received/', '');

const aboutOf = ({ place, reason }: Doubt): string => briefly(`${place}: ${reason}`);

interface DoubtProps extends DeskProps {
  readonly doubt: Doubt;
}

type Settle = (did: string, settlement: Omit<Settlement, 'about'>) => void;

function Whose({
  record: { sheets },
  row,
  settle,
}: DoubtProps & { readonly row: NonNullable<Doubt['row']>; readonly settle: Settle }): VNode {
  const [own, setOwn] = useState(row.likelySheet ?? '');
  const [against, setAgainst] = useState<string>();
  const student = sheets.find(({ id }) => id === own)?.student;
  const named = row.sheet === own ? undefined : row.sheet;
  const sheet = named === undefined ? own : against === own ? own : named;
  const count = (): void =>
    settle(`Counted a row for ${student?.id ?? `sheet ${own}`}`, {
      key: row.key,
      choice: 'count',
      student: student?.id,
      sheet,
    });
  return (
    <div class="fields whose">
      <SelectField
        label="Whose is it?"
        value={own}
        onChange={setOwn}
        options={[
          ['', 'Choose…'],
          ...sheets.map(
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
        Mark it as theirs
      </button>
    </div>
  );
}

function DoubtCard(props: DoubtProps): VNode {
  const { studio, open, doubt } = props;
  const { row, place, reason, key, isLeftOut } = doubt;
  const action = useAction(studio);
  const [isChoosing, setChoosing] = useState(false);
  const settle: Settle = (did, settlement) => {
    const added = [{ ...settlement, about: aboutOf(doubt) }];
    action.start(() => open.run('settle', { added }, { doing: 'Marking', did }));
  };
  const answers = row?.answers.map(([label, given]) => [label, String(given)] as const) ?? [];
  const retype = (): void => {
    if (row?.likelySheet)
      saveTyping(studio, open, { sheet: row.likelySheet, answers: Object.fromEntries(answers) });
    studio.go('collect', 'type');
  };
  return (
    <li>
      <div class="actions">
        <span class={`badge ${isLeftOut ? 'wrong' : 'partly'}`}>{isLeftOut ? 'Not marked' : 'Check'}</span>
        <bdi>
          <Facts items={[briefly(place), row?.who.name, row?.who.email, row?.time]} />
        </bdi>
      </div>
      <p>{sentence(briefly(reason).replace(/^not marked: /, ''))}</p>
      {answers.length > 0 && (
        <ul class="others">
          {answers.slice(0, 8).map(([label, given]) => (
            <li class="neutral">
              <b>{label}</b> <bdi>{given}</bdi>
            </li>
          ))}
          {answers.length > 8 && <li class="neutral">and {answers.length - 8} more</li>}
        </ul>
      )}
      <div class="actions">
        {row?.isWhole && (
          <Button expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
            {isLeftOut ? 'Count it…' : 'It is someone else’s…'}
          </Button>
        )}
        {row && !row.isWhole && <Button onClick={retype}>Type it in by hand</Button>}
        <Button onClick={() => settle(`Settled ${briefly(place)}`, { key, choice: 'seen' })}>
          {isLeftOut ? 'Leave it out' : 'It is right as it is'}
        </Button>
        {row && !isLeftOut && (
          <Button onClick={() => settle(`Left out ${briefly(place)}`, { key: row.key, choice: 'drop' })}>
            Leave it out
          </Button>
        )}
      </div>
      {row && isChoosing && <Whose {...props} row={row} settle={settle} />}
      <Fault text={action.fault} />
    </li>
  );
}

function outcomeOf({ choice, student, sheet }: Settlement): string {
  if (choice === 'count') return `Counted for ${student ?? `sheet ${sheet}`}`;
  return choice === 'drop' ? 'Left out' : 'Left as it was';
}

export function Doubts(props: DeskProps): VNode {
  const { studio, open } = props;
  const { doubts, settled } = props.overview;
  const action = useAction(studio);
  const [shown, more] = useFirst(doubts, AT_ONCE);
  const repeats = doubts.filter(({ reason }) =>
    /submitted more than once.* counts as the last [^(;]*$/.test(reason),
  );
  const settle = (did: string, input: InputOf<'settle'>): void =>
    action.start(() => open.run('settle', input, { doing: 'Marking', did }));
  const keepLast = (): void =>
    settle(`Left out ${counted(repeats.length, 'earlier attempt')}`, {
      added: repeats.map((each) => ({ key: each.key, choice: 'seen', about: aboutOf(each) })),
    });
  if (doubts.length + settled.length === 0) return <></>;
  return (
    <section>
      <h2>{doubts.length > 0 ? 'In doubt' : 'Nothing is left in doubt'}</h2>
      {repeats.length > 2 && (
        <p class="remark">
          {repeats.length} of these are only earlier attempts.
          <Button look="quiet" onClick={keepLast}>
            Leave them all out
          </Button>
        </p>
      )}
      {doubts.length > 0 && (
        <ul class="list doubts">
          {shown.map((doubt) => (
            <DoubtCard key={`${doubt.key} ${doubt.reason}`} {...props} doubt={doubt} />
          ))}
        </ul>
      )}
      {more}
      {settled.length > 0 && (
        <More summary={`${counted(settled.length, 'doubt')} settled`}>
          <ul class="list received">
            {settled.map((each) => (
              <li key={each.key} class="with-tools">
                <span>
                  <strong>{outcomeOf(each)}</strong>
                  <Facts items={[each.about]} />
                </span>
                <Button look="quiet" onClick={() => settle('Reopened a doubt', { reopened: [each.key] })}>
                  Reopen
                </Button>
              </li>
            ))}
          </ul>
        </More>
      )}
      <Fault text={action.fault} />
    </section>
  );
}
