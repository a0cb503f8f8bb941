import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../../core/message/input-error.js';
import { counted } from '../../../core/message/phrase.js';
import type { ReceivedFile } from '../../../workflow/desk/received-files.js';
import type { Lacking } from '../../../workflow/grade/versions.js';
import { Button } from '../../views/pieces.js';
import { sentence } from '../../views/wording.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault } from '../controls/fault.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import { stampOf } from '../desk/desk.js';
import type { ClassProps } from '../screen.js';
import { Columns, isTable } from './columns.js';

export function useReceived({ studio, open: { files } }: ClassProps): readonly ReceivedFile[] {
  return (
    useLoaded(
      async (signal) => (await studio.runner.run('received', undefined, { files, signal })).result,
      [stampOf(files)],
    ).value ?? []
  );
}

interface Refused {
  readonly file: File;
  readonly fault: string;
}

interface IntakeProps extends ClassProps {
  readonly label: string;
  /** What an edited table in the class folder lacks. */
  readonly lacking?: string;
  readonly children: ComponentChildren;
}

/** Takes files into the class. One that is refused stays on screen with the reason, and stops no other. */
export function Intake({ label, lacking, children, ...props }: IntakeProps): VNode {
  const { studio, open } = props;
  const action = useAction(studio);
  const [refused, setRefused] = useState<readonly Refused[]>([]);
  const [asking, setAsking] = useState<{ files: readonly File[]; question: string }>();
  const { files: asked = [], question = lacking } = asking ?? {};
  const forget = (file: File): void =>
    setRefused((all) => all.filter((each) => each.file.name !== file.name));

  async function add(files: readonly File[], choice?: Lacking): Promise<void> {
    setAsking(undefined);
    const [only, another] = files;
    if (!only && !choice) return;
    try {
      const lacks = await open.run(
        'takeIn',
        { files, lacking: choice },
        {
          doing: 'Marking',
          did: `Added ${another ? counted(files.length, 'file') : (only?.name ?? 'a new version')}`,
        },
      );
      if (lacks) setAsking({ files, question: lacks });
      files.forEach(forget);
    } catch (error) {
      const fault = error instanceof InputError ? error.message : '';
      const file = files.find(({ name }) => fault.startsWith(name));
      if (!file) throw error;
      forget(file);
      setRefused((all) => [...all, { file, fault }]);
      await add(
        files.filter((each) => each !== file),
        choice,
      );
    }
  }

  // A file that is dropped while another is being read waits its turn.
  const waiting = useRef<File[]>([]).current;
  function take(files: readonly File[]): void {
    waiting.push(...files);
    action.start(async () => {
      while (waiting.length > 0) await add(waiting.splice(0));
    });
  }

  return (
    <>
      <DropZone label={label} multiple onFiles={take}>
        {children}
      </DropZone>
      <Fault text={action.fault} />
      {question && (
        <div class="card" role="alert">
          <p>
            <bdi>{sentence(question)}</bdi>
          </p>
          <div class="actions">
            <Button look="primary" onClick={() => action.start(() => add(asked, 'add'))}>
              Keep their rows
            </Button>
            <Button onClick={() => action.start(() => add(asked, 'replace'))}>Drop their rows</Button>
            {asking && (
              <Button look="quiet" onClick={() => setAsking(undefined)}>
                Cancel
              </Button>
            )}
          </div>
        </div>
      )}
      {refused.map(({ file, fault }) => (
        <div class="card" key={`${file.name} ${file.lastModified}`}>
          <div class="with-tools">
            <span>
              <bdi class="name">{file.name}</bdi> <span class="badge wrong">Not added</span>
            </span>
            <Button look="quiet" onClick={() => forget(file)}>
              Dismiss<span class="unseen"> {file.name}</span>
            </Button>
          </div>
          <Fault text={fault} />
          {isTable(file.name) && <Columns {...props} file={file} columns={[]} onDone={() => forget(file)} />}
        </div>
      ))}
    </>
  );
}
