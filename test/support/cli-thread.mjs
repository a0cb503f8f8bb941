// Runs each command line that `cli.ts` sends, and answers as `spawnSync` would.
import { randomUUID } from 'node:crypto';
import { workerData } from 'node:worker_threads';

const { main, port, isDone } = workerData;
let printed;
for (const name of ['stdout', 'stderr'])
  process[name].setMaxListeners(0).write = (text) => Boolean((printed[name] += text));

port.on('message', async ({ dir, args }) => {
  printed = { stdout: '', stderr: '' };
  process.argv = [process.execPath, main, ...args];
  // The lock's library remembers the working folder, and would not hear of the next.
  process.cwd = () => dir;
  try {
    // Under a new address the entry point runs again, while all that it imports stays loaded.
    await import(`${main}?${randomUUID()}`);
    port.postMessage({ status: process.exitCode, ...printed });
  } catch (crash) {
    port.postMessage({ crash });
  }
  Atomics.store(isDone, 0, 1);
  Atomics.notify(isDone, 0);
});
