import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { memo } from '../core/memo.js';

/** Below this there is room to spare, and a sweep is not worth its time. */
const ROOMY_BYTES = 350_000_000;

const collector = memo((): (() => void) => {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc') as () => void;
});

/** Frees the pages that this thread has finished with. Left to themselves, three threads let 60 MB of them pile up. */
export function sweep(): void {
  if (process.memoryUsage.rss() > ROOMY_BYTES) collector()();
}
