import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isWaiting } from '../../../class/decisions/by-hand/plain-marks.js';
import { comparable } from '../../../class/students/identity.js';
import { counted } from '../../../core/message/phrase.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import { Rows } from './pieces.js';
import type { DeskProps } from './use-desk.js';

type Entry = Overview['entries'][number];

const SHOWN: Readonly<Record<string, (entry: Entry) => unknown>> = {
  Everyone: () => true,
  In: ({ script }) => script,
  Held: ({ status }) => status === 'held',
  Missing: ({ status }) => status === 'absent',
  Late: ({ script }) => script?.late ?? script?.isFlaggedLate,
};

function stateOf({ script, status }: Entry): VNode {
  if (status === 'excused') return <span class="badge">Excused</span>;
  if (!script) return <span class="badge wrong">{status === 'held' ? 'In doubt' : 'Missing'}</span>;
  if (script.late) return <span class="badge partly">{counted(script.late.days, 'day')} late</span>;
  return script.isFlaggedLate ? <span class="badge partly">Late</span> : <span class="badge right">In</span>;
}

function marksOf({ script }: Entry): VNode | string {
  if (!script) return '';
  const waiting = script.marks.filter(isWaiting).length;
  return (
    <>
      {script.total} of {script.outOf} {waiting > 0 && <span class="facts">· {waiting} to mark</span>}
    </>
  );
}

/** The class list, those who are missing first. Each id leads to its script. */
export function Students({ studio, overview }: DeskProps): VNode {
  const [shown, setShown] = useState('Everyone');
  const [search, setSearch] = useState('');
  const all = useMemo(
    () => overview.entries.toSorted((a, b) => Number(Boolean(a.script)) - Number(Boolean(b.script))),
    [overview],
  );
  const matches = ({ student: { id, name, email }, script }: Entry): boolean =>
    search === '' || comparable([id, name, email, script?.sheet].join(' ')).includes(comparable(search));
  const entries = all.filter((entry) => SHOWN[shown]?.(entry) && matches(entry));
  const idOf = ({ student: { id }, script }: Entry): VNode | string =>
    script ? <a href={studio.link('return', `script/${id}`)}>{id}</a> : id;
  const names = all.some(({ student }) => student.name)
    ? ([['Name', ({ student }: Entry) => student.name]] as const)
    : [];
  return (
    <>
      <div class="actions finding">
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <select
          aria-label="Show"
          value={shown}
          onChange={({ currentTarget }) => setShown(currentTarget.value)}
        >
          {Object.entries(SHOWN).map(([name, test]) => (
            <option value={name}>
              {name} ({all.filter(test).length})
            </option>
          ))}
        </select>
      </div>
      {entries.length > 0 ? (
        <Rows
          label="The students"
          items={entries}
          columns={[
            ['Student', idOf],
            ...names,
            ['Script', stateOf],
            ['Marks', marksOf],
            ['Status', ({ status }) => status],
          ]}
        />
      ) : (
        <p class="aside" role="status">
          Nobody here.
        </p>
      )}
    </>
  );
}
