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

/** Files that wait for an answer about the rows that a new version lacks. */
interface Asked {
  readonly files: readonly File[];
  readonly question: string;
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
  const [asking, setAsking] = useState<readonly Asked[]>([]);
  const { files: asked = [], question = lacking } = asking[0] ?? {};
  const stopAsking = (files: readonly File[]): void =>
    setAsking((all) =>
      all.filter((each) => !each.files.every(({ name }) => files.some((file) => file.name === name))),
    );
  const forget = (file: File): void =>
    setRefused((all) => all.filter((each) => each.file.name !== file.name));

  async function add(files: readonly File[], choice?: Lacking): Promise<void> {
    stopAsking(files);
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
      if (lacks) setAsking((all) => [...all, { files, question: lacks }]);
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
  const waiting = useRef<[readonly File[], Lacking | undefined][]>([]).current;
  function take(files: readonly File[], choice?: Lacking): void {
    waiting.push([files, choice]);
    action.start(async () => {
      const faults: unknown[] = [];
      for (let next = waiting.shift(); next; next = waiting.shift())
        await add(...next).catch((error: unknown) => faults.push(error));
      if (faults.length > 0) throw faults[0];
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
            <Button look="primary" onClick={() => take(asked, 'add')}>
              Keep their rows
            </Button>
            <Button onClick={() => take(asked, 'replace')}>Drop their rows</Button>
            {asking.length > 0 && (
              <Button look="quiet" onClick={() => stopAsking(asked)}>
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
