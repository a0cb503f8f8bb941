import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isWaiting, type PlainScript } from '../../../class/decisions/by-hand/plain-marks.js';
import { comparable } from '../../../class/students/identity.js';
import { counted } from '../../../core/message/phrase.js';
import type { Student } from '../../../paper/sheets/record.js';
import { Rows } from './pieces.js';
import type { DeskProps } from './use-desk.js';

interface Entry {
  readonly student: Student;
  readonly script?: PlainScript;
  readonly daysLate?: number;
}

const SHOWN: Readonly<Record<string, (entry: Entry) => unknown>> = {
  Everyone: () => true,
  In: ({ script }) => script,
  Missing: ({ script }) => !script,
  Late: ({ daysLate }) => daysLate,
};

function stateOf({ script, daysLate }: Entry): VNode {
  if (!script) return <span class="badge wrong">Missing</span>;
  return daysLate ? (
    <span class="badge partly">{counted(daysLate, 'day')} late</span>
  ) : (
    <span class="badge right">In</span>
  );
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
  const all = useMemo(() => {
    const late = new Map(overview.late.map(({ student, days }) => [student, days]));
    const scripts = overview.scripts.map((script): Entry => ({
      student: script.student,
      script,
      daysLate: late.get(script.student.id),
    }));
    return [...overview.absent.map((student): Entry => ({ student })), ...scripts];
  }, [overview]);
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
          columns={[['Student', idOf], ...names, ['Script', stateOf], ['Marks', marksOf]]}
        />
      ) : (
        <p class="aside" role="status">
          Nobody here.
        </p>
      )}
    </>
  );
}
