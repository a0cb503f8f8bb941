import { chmodSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { build, type CodeSplittingGroup } from 'rolldown';
import { BUNDLE, bytecodePath, scriptOf } from '../node/bundle.js';
import { packagePath } from '../node/package.js';
import { COMPILED_MODULES } from './compiled.js';
import { noticesFor } from './notices.js';

/** Libraries that only a long job needs stay in node_modules. */
const LEFT_OUT = /^(@myriaddreamin|read-excel-file|write-excel-file|fflate)\b/;

/** One file for these modules and all that they import, but for what an earlier group has taken. */
function group(name: string, modules: readonly string[]): CodeSplittingGroup {
  const paths = modules.map((module) => packagePath('src', `${module}.ts`));
  return { name, test: (path) => paths.includes(path) };
}

/**
 * Left to itself, the bundler would scatter what everyday commands need over eighty files, and calls from one file
 * to another are slow. All else, such as homework and Word, has files of its own, read only when it is asked for.
 * It is Rolldown, and not esbuild as for the pages, since esbuild can neither group modules nor split CommonJS.
 */
const GROUPS = [
  group('questions', [
    'cli/program',
    'node/bank',
    'core/marking/check',
    'core/marking/result',
    'core/question/solve',
  ]),
  group('sheets', [
    'workflow/generate/generate',
    'paper/render/html',
    'node/disk-folder',
    'node/todays-problems',
  ]),
  group('marks', ['workflow/grade/grade', 'class/script-result']),
];

function writeBytecode(name: string): void {
  // V8 would otherwise leave each function until it is first called.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(name);
  setFlagsFromString('--lazy');
  writeFileSync(bytecodePath(name), script.createCachedData());
}

/** Writes the bundle that `node/bundle.ts` loads, and beside it a list of the modules in each of its files. */
export async function bundleCommand(): Promise<void> {
  const { output } = await build({
    cwd: packagePath(),
    input: 'src/cli/program.ts',
    platform: 'node',
    external: LEFT_OUT,
    // Its main module also registers itself with Node's require(), which the bundle does not have.
    resolve: { alias: { handlebars: 'handlebars/dist/cjs/handlebars.js' } },
    plugins: [
      { name: 'compiled', load: (path) => COMPILED_MODULES.find(({ filter }) => filter.test(path))?.code() },
    ],
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: {
      dir: BUNDLE,
      cleanDir: true,
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      codeSplitting: { groups: GROUPS },
      comments: false,
      // Node reads a file of nothing but ASCII sooner.
      minify: { mangle: false, compress: false, codegen: { asciiOnly: true } },
    },
  });
  const shown = (path: string): string => relative(packagePath(), path).replaceAll('\\', '/');
  const modules = Object.fromEntries(
    output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file.moduleIds.map(shown)]] : [])),
  ) as Record<string, string[]>;
  Object.keys(modules).forEach(writeBytecode);
  writeFileSync(`${BUNDLE}modules.json`, JSON.stringify(modules));
  writeFileSync(`${BUNDLE}NOTICES.txt`, noticesFor(Object.values(modules).flat()));
  chmodSync(packagePath('dist', 'cli', 'main.js'), 0o755);
}
