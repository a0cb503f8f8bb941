import type { VNode } from 'preact';
import { ROSTER_USES, type RosterMapping } from '../../../class/students/roster-columns.js';
import type { RosterEntry } from '../../../class/students/roster.js';
import { capitalised, counted } from '../../../core/message/phrase.js';
import { Button } from '../../views/pieces.js';
import { ColumnUses } from '../controls/column-uses.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault, Warnings } from '../controls/fault.js';
import { type Loaded, useLoaded } from '../controls/hooks.js';
import { Rows } from '../desk/pieces.js';
import type { Studio } from '../studio.js';
import type { RosterReading } from './jobs.js';

const USE_NAMES: Readonly<Record<string, string>> = {
  student: 'Student id',
  name: 'Full name',
  due: 'Extension',
  left: 'Has left',
};

export interface Roster extends Loaded<RosterReading | undefined> {
  readonly file: File | undefined;
  readonly columns: readonly string[];
  /** Undefined unless the file has been read whole. */
  readonly students: readonly RosterEntry[] | undefined;
}

export function useRoster(
  { runner }: Studio,
  file: File | undefined,
  columns: readonly string[],
  remembered?: readonly RosterMapping[],
): Roster {
  const loaded = useLoaded(
    async (signal) => file && (await runner.run('roster', { file, columns, remembered }, { signal })).result,
    [file, columns.join()],
  );
  const isWhole = !loaded.isLoading && loaded.value?.fault === undefined;
  return { ...loaded, file, columns, students: isWhole ? loaded.value?.students : undefined };
}

const NEED_NAMES = { largePrint: 'large print', extraTime: 'extra time', due: 'extension' } as const;

function needsText({ needs, cleared = [] }: RosterEntry): string {
  const { largePrint, extraTime, due } = needs ?? {};
  const time = extraTime && ('percent' in extraTime ? `${extraTime.percent}%` : `${extraTime.minutes} min`);
  return [
    largePrint && 'large print',
    time && `${time} extra time`,
    due && `due ${due}`,
    ...cleared.map((need) => `no ${NEED_NAMES[need]}`),
  ]
    .filter(Boolean)
    .join(', ');
}

function Students({ students }: { readonly students: readonly RosterEntry[] }): VNode {
  const columns = (
    [
      ['Student id', ({ id }) => id],
      ['Name', ({ name }) => name],
      ['Email', ({ email }) => email],
      ['Needs', needsText],
      ['Has left', ({ hasLeft }) => (hasLeft ? 'yes' : undefined)],
    ] satisfies [string, (student: RosterEntry) => string | undefined][]
  ).filter(([, cell]) => students.some(cell));
  return <Rows label="The students, as read" items={students} columns={columns} />;
}

interface RosterProps {
  readonly roster: Roster;
  readonly onChange: (file: File | undefined, columns: readonly string[]) => void;
}

/** A roster as it was read, with a way to say what each column holds. */
export function RosterView({
  roster: { file, columns, value, fault, students },
  onChange,
}: RosterProps): VNode {
  // The bytes are copied, since a file that is later saved again on disk can no longer be read.
  const take = async (dropped: File): Promise<void> =>
    onChange(new File([await dropped.arrayBuffer()], dropped.name), []);
  return (
    <div class={file ? 'roster read' : 'roster'}>
      <DropZone
        label={file ? 'Choose another roster…' : 'Drop in your roster, or choose it…'}
        accept=".csv,.tsv,.txt,.xlsx"
        onFiles={([dropped]) => void take(dropped)}
      >
        {!file &&
          'A CSV or Excel file with a row for each student. An export from Moodle, Canvas or Brightspace works as it is.'}
      </DropZone>
      {file && (
        <p class="with-tools">
          <span role="status">
            <bdi class="name">{file.name}</bdi>{' '}
            {students && <span class="badge right">{counted(students.length, 'student')}</span>}
          </span>
          <Button look="quiet" onClick={() => onChange(undefined, [])}>
            Remove<span class="unseen"> the roster</span>
          </Button>
        </p>
      )}
      {file && value && (
        <ColumnUses
          columns={value.columns}
          uses={ROSTER_USES}
          nameOf={(use) => USE_NAMES[use] ?? capitalised(use)}
          chosen={columns}
          onChange={(chosen) => onChange(file, chosen)}
        />
      )}
      <Fault text={file && (fault ?? value?.fault)} />
      <Warnings items={value?.warnings} />
      {file && value && value.students.length > 0 && <Students students={value.students} />}
    </div>
  );
}
