import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../core/message/input-error.js';
import { counted, listedBriefly } from '../../../core/message/phrase.js';
import type { ReceivedFile } from '../../../workflow/desk/received-files.js';
import { OVERRIDES_FILE } from '../../../workflow/grade/overrides-file.js';
import { freeName, lastName } from '../../../workflow/grade/received-copy.js';
import { Button } from '../../views/pieces.js';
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
      [stampOf(files, OVERRIDES_FILE)],
    ).value ?? []
  );
}

interface Refused {
  readonly file: File;
  readonly fault: string;
}

interface IntakeProps extends ClassProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** Takes files into the class. One that is refused stays on screen with the reason, and stops no other. */
export function Intake({ label, children, ...props }: IntakeProps): VNode {
  const { studio, open } = props;
  const action = useAction(studio);
  const [refused, setRefused] = useState<readonly Refused[]>([]);
  const [asking, setAsking] = useState<{ files: readonly File[]; names: ReadonlySet<string> }>();
  const forget = (file: File): void =>
    setRefused((all) => all.filter((each) => each.file.name !== file.name));

  async function add(files: readonly File[]): Promise<void> {
    setAsking(undefined);
    const [only, another] = files;
    if (!only) return;
    try {
      await open.run(
        'takeIn',
        { files },
        { doing: 'Marking', did: `Added ${another ? counted(files.length, 'file') : only.name}` },
      );
      files.forEach(forget);
    } catch (error) {
      const fault = error instanceof InputError ? error.message : '';
      const file = files.find(({ name }) => fault.startsWith(name));
      if (!file) throw error;
      forget(file);
      setRefused((all) => [...all, { file, fault }]);
      await add(files.filter((each) => each !== file));
    }
  }

  // A dropped file has no path, so only the instructor can tell a new version from a namesake.
  async function take(files: readonly File[]): Promise<void> {
    const { result } = await studio.runner.run('received', undefined, { files: open.files });
    const names = new Set(
      result
        .flatMap(({ name, source }) => [name, lastName(source ?? name)])
        .map((name) => name.toLowerCase()),
    );
    if (files.some(({ name }) => names.has(name.toLowerCase()))) setAsking({ files, names });
    else await add(files);
  }
  const clashes = asking?.files.filter(({ name }) => asking.names.has(name.toLowerCase())) ?? [];
  const renamed = (file: File): File =>
    asking && clashes.includes(file) ? new File([file], freeName(file.name, asking.names)) : file;

  return (
    <>
      <DropZone label={label} multiple onFiles={(files) => action.start(() => take(files))}>
        {children}
      </DropZone>
      <Fault text={action.fault} />
      {asking && (
        <div class="card" role="alert">
          <p>
            You already have <bdi class="name">{listedBriefly(clashes.map(({ name }) => name))}</bdi>. Is this
            a newer version of it?
          </p>
          <div class="actions">
            <Button look="primary" onClick={() => action.start(() => add(asking.files))}>
              Yes, replace it
            </Button>
            <Button onClick={() => action.start(() => add(asking.files.map(renamed)))}>No, keep both</Button>
            <Button look="quiet" onClick={() => setAsking(undefined)}>
              Cancel
            </Button>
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
