import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAIN, workspace } from '../support/cli.js';

const BUNDLE = new URL('../../dist/bundle/', import.meta.url);

/** The bundler heads each module with a comment that gives its path. */
const modulesIn = (file) => readFileSync(file, 'utf8').match(/(?<=^\/\/ )(src|node_modules)\/.*/gm) ?? [];

/** Node's coverage report names every file that ran. */
function loadedBy(command) {
  const { dir } = workspace();
  const reports = join(dir, 'coverage');
  const env = { ...process.env, NODE_V8_COVERAGE: reports };
  expect(spawnSync(process.execPath, [MAIN, ...command.split(' ')], { cwd: dir, env }).status).toBe(0);
  return readdirSync(reports)
    .flatMap((name) => JSON.parse(readFileSync(join(reports, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .flatMap(({ url }) => modulesIn(new URL(url)));
}

const LEAVES = {
  homework: /^src\/student\/homework\/|@noble\/ciphers/,
  'the studio': /^src\/(web\/|node\/studio-page)/,
  // The names of a folder's files are no code, and `generate` needs one to see whether there are answer sheets.
  scanning: /^src\/(class\/intake\/scan\/|node\/scanning|workflow\/scan\/(?!paths))|pdfium|zxing/,
  LMS: /^src\/(paper\/export|class\/intake\/lms)\//,
  Word: /^src\/paper\/render\/docx\//,
  PDF: /^src\/(paper\/render|node)\/typst/,
};

const leavesIn = (modules) => Object.keys(LEAVES).filter((leaf) => modules.some((m) => LEAVES[leaf].test(m)));

describe('the command line', () => {
  it('has every leaf in its bundle', () => {
    const modules = readdirSync(BUNDLE).flatMap((name) => modulesIn(new URL(name, BUNDLE)));
    expect(leavesIn(modules)).toEqual(Object.keys(LEAVES));
  });

  it.each(['check message-filter/9X0G-GM18 a=0.872', 'generate first-worksheet --out week1'])(
    'loads no leaf to %s',
    (command) => {
      const modules = loadedBy(command);
      expect(modules).toContain('src/core/question/build.ts');
      expect(leavesIn(modules)).toEqual([]);
    },
  );

  it('loads nothing of sheets to solve a formula', () => {
    const modules = loadedBy('solve 1/3');
    expect(modules).toContain('src/core/solution/solution.ts');
    expect(modules.filter((module) => /^src\/paper\/(document|render)\//.test(module))).toEqual([]);
  });

  it('loads a leaf that is asked for', () => {
    expect(leavesIn(loadedBy('generate first-worksheet --format docx --out week1'))).toEqual(['Word']);
  });
});
