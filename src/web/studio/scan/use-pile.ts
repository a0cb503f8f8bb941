import { useMemo, useRef, useState } from 'preact/hooks';
import { faultText } from '../controls/fault.js';
import { useLoaded } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import type { Pile, Shown } from './jobs.js';
import { readingName } from './reading-form.js';

export interface Checking {
  readonly pile?: Pile;
  /** The doubts that are left, the one on show first. */
  readonly queue: readonly Shown[];
  readonly check: (checked: string) => void;
  readonly isSaving: boolean;
  readonly fault?: string;
}

/** The class's scans. A check shows the next doubt at once, and is saved behind it. */
export function usePile({ studio, open }: ClassProps): Checking {
  const [, setDrawn] = useState(0);
  const [fault, setFault] = useState<string>();
  // Our own checks change the folder too, but finding every doubt again after each would be slow.
  const seen = useRef({ saving: new Set<string>(), files: open.files, basis: open.files }).current;
  if (seen.saving.size === 0 && seen.files !== open.files) seen.basis = seen.files = open.files;
  const loaded = useLoaded(
    async (signal) => (await studio.runner.run('pile', undefined, { files: seen.basis, signal })).result,
    [seen.basis],
  );
  const left = useMemo(() => ({ queue: loaded.value?.doubts ?? [] }), [loaded.value]);

  async function check(checked: string): Promise<void> {
    const [shown, ...rest] = left.queue;
    if (!shown) return;
    left.queue = rest;
    seen.saving.add(readingName(shown));
    setFault(undefined);
    setDrawn((count) => count + 1);
    try {
      const doubts = await open.run(
        'checkReading',
        { ...shown, checked },
        { did: `Checked ${readingName(shown)}` },
      );
      // The one on show stays, whatever has come of it: Enter must never land on a picture that was not looked at.
      const [onShow, ...others] = left.queue;
      const isNew = (each: Shown): boolean =>
        !seen.saving.has(readingName(each)) && readingName(each) !== (onShow && readingName(onShow));
      left.queue = [
        ...(onShow ? [onShow] : []),
        ...doubts.filter(isNew),
        ...others.filter(({ sheet }) => sheet.id !== shown.sheet.id),
      ];
      seen.files = open.files;
    } catch (error) {
      left.queue = [...left.queue, shown];
      setFault(`${readingName(shown)} was not saved: ${faultText(error)}`);
    }
    seen.saving.delete(readingName(shown));
    setDrawn((count) => count + 1);
  }

  return {
    pile: loaded.value,
    queue: left.queue,
    check: (checked) => void check(checked),
    isSaving: seen.saving.size > 0,
    fault: fault ?? loaded.fault,
  };
}
