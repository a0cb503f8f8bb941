import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { expect, inject, onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

const HANG_MS = 180_000;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { main: pathToFileURL(MAIN).href, port: port2, isDone };
  const script = new URL('./cli-thread.mjs', import.meta.url);
  new Worker(script, { workerData, transferList: [port2], execArgv: [] }).unref();
  return { port: port1, isDone };
}

let thread;

/** Most of a short command's time is its start, so one thread keeps the built command line loaded for every test. */
function runIn(dir, args) {
  const { port, isDone } = (thread ??= startThread());
  const home = process.cwd();
  process.chdir(dir);
  Atomics.store(isDone, 0, 0);
  port.postMessage({ dir: process.cwd(), args: args.map(String) });
  Atomics.wait(isDone, 0, 0, HANG_MS);
  process.chdir(home);
  const result = receiveMessageOnPort(port)?.message ?? { crash: new Error(`${args[0]} never ended`) };
  if (!result.crash) return result;
  thread = undefined;
  throw result.crash;
}

/** The page that `site` or `studio` writes for the whole bank. It is written once in a run, so leave it as it is. */
export function wholeBankPage(command) {
  const path = join(inject('sharedFolder'), `${command}.html`);
  if (!existsSync(path)) expect(runIn(dirname(path), [command, '--out', path])).toMatchObject({ status: 0 });
  return path;
}

/**
 * An empty folder, removed when the test ends, in which to run the built command line. `pipe` gives it a process of
 * its own, for a test of its input, its environment or that it exits.
 */
export function workspace(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'markscheme-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const path = (name) => join(dir, name);
  const write = (name, contents) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), contents);
  };
  const pipe = (input, ...args) =>
    spawnSync(process.execPath, [MAIN, ...args], { cwd: dir, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  for (const [name, contents] of Object.entries(files)) write(name, contents);
  return {
    dir,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    pipe,
    run: (...args) => runIn(dir, args),
  };
}
