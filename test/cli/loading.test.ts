import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAIN, workspace } from '../support/cli.js';

const MODULES = JSON.parse(readFileSync(new URL('../../dist/bundle/modules.json', import.meta.url), 'utf8'));

/** Reports each script that the command compiles, and whether V8 took its bytecode. */
const WATCH = `data:text/javascript,import vm from 'node:vm';
  import { writeSync } from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      writeSync(3, JSON.stringify([options.filename, this.cachedDataRejected === false]) + ',');
    }
  };
  syncBuiltinESMExports();`;

function loadedBy(command, flags = []) {
  const { status, output } = spawnSync(
    process.execPath,
    [...flags, '--import', WATCH, MAIN, ...command.split(' ')],
    { cwd: workspace().dir, stdio: ['ignore', 'ignore', 'ignore', 'pipe'], encoding: 'utf8' },
  );
  expect(status).toBe(0);
  const scripts = JSON.parse(`[${output[3].slice(0, -1)}]`);
  return {
    modules: scripts.flatMap(([path]) => MODULES[basename(path)]),
    hadBytecode: scripts.map(([, had]) => had),
  };
}

const LEAVES = {
  homework: /^src\/homework\/|@noble\/ciphers/,
  'the studio': /^src\/(web\/|node\/studio-page)/,
  // The names of a folder's files are no code, and `grade` needs one to see whether there are scans.
  scanning: /^src\/(scan\/|node\/scanning|workflow\/scan\/(?!paths))|pdfium|zxing/,
  LMS: /^src\/(export|classroom\/lms)\//,
  Word: /^src\/render\/docx\//,
  PDF: /^src\/(render\/typst|node\/typst)/,
};

const leavesIn = (modules) => Object.keys(LEAVES).filter((leaf) => modules.some((m) => LEAVES[leaf].test(m)));
const CHECK = 'check message-filter/9X0G-GM18 a=0.872';

describe('the command line', () => {
  it('has every leaf in its bundle', () => {
    expect(leavesIn(Object.values(MODULES).flat())).toEqual(Object.keys(LEAVES));
  });

  it.each([CHECK, 'generate first-worksheet --out week1'])(
    'loads no leaf, and compiles nothing, to %s',
    (command) => {
      const { modules, hadBytecode } = loadedBy(command);
      expect(modules).toContain('src/core/question/build.ts');
      expect(leavesIn(modules)).toEqual([]);
      expect(hadBytecode).not.toContain(false);
    },
  );

  it('loads nothing of sheets to solve a formula', () => {
    const { modules } = loadedBy('solve 1/3');
    expect(modules).toContain('src/core/solution/solution.ts');
    expect(modules.filter((module) => /^src\/(document|render)\//.test(module))).toEqual([]);
  });

  it('loads a leaf that is asked for', () => {
    expect(leavesIn(loadedBy('generate first-worksheet --format docx --out week1').modules)).toEqual([
      'Word',
    ]);
  });

  it('runs when V8 refuses its bytecode', () => {
    expect(loadedBy(CHECK, ['--no-opt']).hadBytecode).not.toContain(true);
  });
});
