import { useEffect, useRef, useState } from 'preact/hooks';
import type { Studio } from '../studio.js';
import type { Files } from '../class/files.js';
import { faultText, isCancelled } from './fault.js';

export interface Action {
  /** Ignored while the last is still running. */
  readonly start: (work: () => unknown) => void;
  readonly isBusy: boolean;
  /** For a `Fault` beside the control. It goes once the class has changed, since its cause may have. */
  readonly fault: string | undefined;
}

/** What a button or a drop does. If the screen has gone when it is refused, the bar at the foot says why. */
export function useAction(studio: Studio): Action {
  const [state, setState] = useState<{ isBusy: boolean; fault?: string; of?: Files }>({ isBusy: false });
  const now = useRef({ isShown: true, isBusy: false }).current;
  useEffect(() => () => void (now.isShown = false), []);

  async function perform(work: () => unknown): Promise<void> {
    let fault: string | undefined;
    setState({ isBusy: (now.isBusy = true) });
    try {
      await work();
    } catch (error) {
      if (!isCancelled(error)) fault = faultText(error);
    }
    setState({ isBusy: (now.isBusy = false), fault, of: studio.open?.files });
    if (fault && !now.isShown) studio.activity.say(fault, true);
  }
  return {
    isBusy: state.isBusy,
    fault: state.of === studio.open?.files ? state.fault : undefined,
    start: (work) => void (now.isBusy || perform(work)),
  };
}

export interface Loaded<T> {
  /** The last value stays while the next is on its way. */
  readonly value?: T;
  readonly fault?: string;
  readonly isLoading: boolean;
}

/** A value that takes time, made again when `inputs` change. Give `open.files` as one, to follow the folder. */
export function useLoaded<T>(
  load: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, 'isLoading'> & { from?: readonly unknown[] }>({});
  useEffect(() => {
    const canceller = new AbortController();
    const { signal } = canceller;
    load(signal).then(
      (value) => signal.aborted || setState({ value, from: inputs }),
      (error: unknown) => signal.aborted || setState({ fault: faultText(error), from: inputs }),
    );
    return () => canceller.abort();
  }, inputs);
  const isLoading = !state.from || inputs.some((input, index) => input !== state.from?.[index]);
  return { value: state.value, fault: state.fault, isLoading };
}
