import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

// The command line runs from a bundle, whose files the build has also compiled to V8's bytecode. Node 20 cannot load
// a module with its bytecode, so that is done here. What it gains is in docs/speed.md.

export const BUNDLE: string = fileURLToPath(new URL('../bundle/', import.meta.url));

/** Bytecode suits only the Node that made it. Any other finds none, and compiles the file as it goes. */
export const bytecodePath = (name: string): string =>
  `${BUNDLE}${name}.${process.version}-${process.platform}-${process.arch}.bytecode`;

/** A file of the bundle, as a function of the names that CommonJS gives a module. */
export function scriptOf(name: string, bytecode?: Buffer): Script {
  const source = `(function (exports, require, __filename) {${readFileSync(BUNDLE + name, 'utf8')}\n})`;
  return new Script(source, { filename: `markscheme/dist/bundle/${name}`, cachedData: bytecode });
}

const nodeRequire = createRequire(import.meta.url);
const loaded = new Map<string, object>();

/** Like `require`, for which it stands inside the bundle. */
export function fromBundle(specifier: string): unknown {
  if (!specifier.startsWith('./')) return nodeRequire(specifier);
  const name = specifier.slice(2);
  if (!loaded.has(name)) {
    const exports = {};
    loaded.set(name, exports);
    const bytecode = existsSync(bytecodePath(name)) ? readFileSync(bytecodePath(name)) : undefined;
    scriptOf(name, bytecode).runInThisContext()(exports, fromBundle, BUNDLE + name);
  }
  return loaded.get(name);
}
