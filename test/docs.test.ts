import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from './support/cli.js';

const root = new URL('../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocksIn = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);

describe('the docs', () => {
  const files = blocksIn('docs/writing-problems.md', 'yaml');

  it('show only problems and papers that validate', () => {
    const here = workspace(
      Object.fromEntries(files.map((text, index) => [`docs/example-${index}.yaml`, text])),
    );
    expect(files.length).toBeGreaterThan(2);
    expect(here.run('validate', 'docs').stderr).toContain(
      `Checked ${files.length} files: 0 errors, 0 warnings.`,
    );
  });

  it('show a program that prints what its comments say', () => {
    const [program] = blocksIn('docs/library.md', 'js');
    const printed = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: root,
      input: program,
      encoding: 'utf8',
    });
    expect(printed.trim().split('\n')).toEqual(
      [...program.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]),
    );
  });

  it('show a question code that can be checked', () => {
    const [, command] = /^npx markscheme (check .*)/m.exec(read('README.md'));
    expect(workspace().run(...command.split(' '))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Total'),
    });
  });

  it.each(pages)('link from %s only to files that exist', (page) => {
    const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, '');
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
    expect(targets.filter((target) => !existsSync(new URL(target, new URL(page, root))))).toEqual([]);
  });
});
