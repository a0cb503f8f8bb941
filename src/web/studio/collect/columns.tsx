import { partOf, questionNumberOf } from '../../../class/intake/responses/labels.js';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { outlineOf } from '../../../class/mark-script.js';
import { labelsOf, problemsOf } from '../../../paper/sheets/issued.js';
import { Button } from '../../views/pieces.js';
import { ColumnUses } from '../controls/column-uses.js';
import { Fault } from '../controls/fault.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import { type SavedForm, savedForm } from '../desk/saved-form.js';
import type { ClassProps } from '../screen.js';
import { SAVED_TEXTS } from '../saved-values.js';

const USES: Readonly<Record<string, string>> = {
  student: 'Student id',
  sheet: 'Sheet id',
  email: 'Email',
  name: 'Name',
  time: 'Time handed in',
};

const nameOfUse = (use: string): string => USES[use] ?? (/^\d+$/.test(use) ? `All of question ${use}` : use);

export const isTable = (name: string): boolean => /\.(csv|tsv|txt|xls[xm])$/i.test(name);

interface ColumnsProps extends ClassProps {
  readonly file: File;
  /** Its path in the class, if it has been received already. */
  readonly source?: string;
  readonly columns: readonly string[];
  readonly onDone?: () => void;
}

/** The choices are saved for this version of the file, so a refused one finds them when it is dropped in again. */
export const savedColumns = (
  props: ClassProps,
  name: string,
  size: number | undefined,
): SavedForm<readonly string[]> => savedForm(props, `columns/${name} ${size}`, SAVED_TEXTS);

/** How a table's columns were read, with a way to say what each holds. */
export function Columns({ file, source, columns: before, onDone, ...props }: ColumnsProps): VNode {
  const { studio, open, record } = props;
  const action = useAction(studio);
  const [columns = before, setColumns] = savedColumns(props, file.name, file.size);
  const { value } = useLoaded(
    (signal) => open.ask('columns', { file, columns }, signal),
    [JSON.stringify(columns), open.files],
  );
  const uses = useMemo(() => {
    const labels = labelsOf(outlineOf(record, problemsOf(record)));
    return [
      'ignore',
      ...Object.keys(USES),
      ...labels.flatMap((label) => [String(questionNumberOf(label)), partOf(label), label]),
    ];
  }, [record]);
  const apply = async (): Promise<void> => {
    const did = source ? `Changed the columns of ${file.name}` : `Added ${file.name}`;
    // Nobody has been asked about rows that it may lack, so they are kept.
    const intake = { files: [file], source, column: columns, lacking: 'add' } as const;
    await open.run('takeIn', intake, { doing: 'Marking', did });
    setColumns(undefined);
    onDone?.();
  };
  if (!value) return <></>;
  return (
    <div>
      <ColumnUses columns={value} uses={uses} nameOf={nameOfUse} chosen={columns} onChange={setColumns} />
      <Fault text={action.fault} />
      <Button look="primary" onClick={() => action.start(apply)}>
        Mark with these columns
      </Button>
    </div>
  );
}
