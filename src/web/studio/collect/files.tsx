import type { VNode } from 'preact';
import { counted } from '../../../core/message/phrase.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import type { ReceivedFile } from '../../../workflow/desk/received-files.js';
import { RECEIVED } from '../../../workflow/grade/paths.js';
import { Button, Facts } from '../../views/pieces.js';
import { Fault, Warnings } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import { briefly, dateText } from '../wording.js';
import { Columns, savedColumns, isTable } from './columns.js';

interface FilesProps extends ClassProps {
  readonly files: readonly ReceivedFile[];
  readonly overview: Overview | undefined;
}

function FileRow({
  file,
  overview,
  ...props
}: Omit<FilesProps, 'files'> & { readonly file: ReceivedFile }): VNode {
  const { studio, open } = props;
  const action = useAction(studio);
  const { name, time, columns, marking } = file;
  const source = `${RECEIVED}/${name}`;
  const copy = open.files.get(source);
  const [chosen, choose] = savedColumns(props, name, copy?.size);
  const isMending = chosen !== undefined;
  const { scripts, warnings } = overview?.files.get(name) ?? {};
  const holds = marking
    ? `${marking.marker} marked ${marking.marked} of ${counted(marking.answers, 'answer')}`
    : scripts !== undefined && `${counted(scripts, 'script')} marked from it`;
  const withdraw = (): unknown =>
    open.run('withdraw', name, { doing: 'Withdrawing', did: `Withdrew ${name}` });
  return (
    <li>
      <div class="with-tools">
        <span>
          <bdi class="name">{name}</bdi>
          <Facts
            items={[file.only && 'rows kept from an earlier version', holds, `added ${dateText(time)}`]}
          />
        </span>
        {copy && isTable(name) && (
          <Button look="quiet" expanded={isMending} onClick={() => choose(isMending ? undefined : columns)}>
            Columns<span class="unseen"> of {name}</span>
          </Button>
        )}
        <Button look="quiet" onClick={() => action.start(withdraw)}>
          Withdraw<span class="unseen"> {name}</span>
        </Button>
      </div>
      <Warnings items={warnings?.map(briefly)} />
      <Fault text={action.fault} />
      {copy && isMending && (
        <Columns {...props} file={new File([copy], name)} source={source} columns={columns} />
      )}
    </li>
  );
}

export function Files({ files, ...props }: FilesProps): VNode {
  if (files.length === 0) return <></>;
  return (
    <ul class="list received">
      {files.map((file) => (
        <FileRow key={file.name} {...props} file={file} />
      ))}
    </ul>
  );
}
