import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface DropProps {
  /** What to drop: it names the input. */
  readonly label: string;
  /** As for an input: `.csv,.xlsx`. */
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: readonly [File, ...File[]]) => void;
  /** A line of help. */
  readonly children?: ComponentChildren;
}

/** Takes files that are dropped on it, or chosen by a click or the keyboard. */
export function DropZone({ label, accept, multiple = false, onFiles, children }: DropProps): VNode {
  const [isOver, setOver] = useState(false);
  const take = (list: FileList | null | undefined): void => {
    const [first, ...rest] = list ?? [];
    if (first) onFiles(multiple ? [first, ...rest] : [first]);
  };
  return (
    <label
      class={`drop ${isOver ? 'over' : ''}`}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer }) => {
        setOver(false);
        take(dataTransfer?.files);
      }}
    >
      <input
        type="file"
        class="unseen"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
      <strong>{label}</strong>
      <span class="aside">{children}</span>
    </label>
  );
}
