import { setFlagsFromString } from 'node:v8';

/**
 * A job lasts a second or two and runs hundreds of small functions. With its usual appetite for inlining, V8 is still
 * optimising them when the job ends. Flags differ between versions, so these are set only where they were measured:
 * see docs/speed.md. Call this once the job's code is loaded, since V8 refuses bytecode made under other flags.
 */
export function tuneForLongJob(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=0');
  setFlagsFromString('--no-turbo-inline-array-builtins');
}
