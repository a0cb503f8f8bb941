#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { run } from './program.js';

// A job lasts a few seconds and runs hundreds of small functions. With its usual appetite for inlining, V8 is
// still optimising them when the job ends. Flags differ between versions, so these are set only where measured.
if (process.versions.node.startsWith('20.')) {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=0');
  setFlagsFromString('--no-turbo-inline-array-builtins');
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2));
