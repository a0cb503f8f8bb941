import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { typstThreads } from '../../../src/web/studio/jobs/typesetter.js';
import { scanThreads } from '../../../src/web/studio/scan/threads.js';

it('holds on to a worker until it is stopped, so that Firefox cannot collect one that owes a reply', async () => {
  const made = [];
  vi.stubGlobal(
    'Worker',
    class {
      self = made.push(new WeakRef(this));
      postMessage() {}
      terminate() {}
    },
  );
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  onTestFinished(() => vi.unstubAllGlobals());
  void typstThreads(new Blob([]), {}).typeset({});
  scanThreads(new Blob([])).start(() => {});
  scanThreads(new Blob([]))
    .start(() => {})
    .stop();

  await new Promise((resolve) => setTimeout(resolve));
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(made.map((worker) => worker.deref() !== undefined)).toEqual([true, true, false]);
});
