import { useMemo, useRef, useState } from 'preact/hooks';
import { faultText } from '../controls/fault.js';
import { useLoaded } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import type { Pile, Reading } from './jobs.js';
import { readingName } from './reading-form.js';

export interface Checking {
  readonly pile?: Pile;
  /** The doubts that are left, the one on show first. */
  readonly queue: readonly Reading[];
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
    const [reading, ...rest] = left.queue;
    if (!reading) return;
    left.queue = rest;
    seen.saving.add(readingName(reading));
    setFault(undefined);
    setDrawn((count) => count + 1);
    try {
      const doubts = await open.run('checkReadings', [{ ...reading, checked }], {
        did: `Checked ${readingName(reading)}`,
      });
      // The one on show stays, whatever has come of it: Enter must never land on a picture that was not looked at.
      const [onShow, ...others] = left.queue;
      const isNew = (each: Reading): boolean =>
        !seen.saving.has(readingName(each)) && readingName(each) !== (onShow && readingName(onShow));
      left.queue = [
        ...(onShow ? [onShow] : []),
        ...doubts.filter(isNew),
        ...others.filter(({ sheet }) => sheet.id !== reading.sheet.id),
      ];
      seen.files = open.files;
    } catch (error) {
      left.queue = [...left.queue, reading];
      setFault(`${readingName(reading)} was not saved: ${faultText(error)}`);
    }
    seen.saving.delete(readingName(reading));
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
