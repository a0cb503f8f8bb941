// Installs the package into an empty folder, and uses it there: npm run test:install [-- git]
// It needs the npm registry, so it is apart from `npm test`. With `git`, it installs the last commit by URL.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const folder = mkdtempSync(join(tmpdir(), 'markscheme-install-'));
const sh = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const read = (path) => readFileSync(join(folder, path), 'utf8');
const write = (path, text) => writeFileSync(join(folder, path), text);

function source() {
  if (process.argv[2] === 'git') return `git+${pathToFileURL(process.cwd()).href}`;
  sh(`npm pack --pack-destination "${folder}"`, '.');
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

try {
  const { typescript } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
  write('package.json', '{"type": "module"}');
  sh(`npm install --no-audit --no-fund "${source()}" "typescript@${typescript}"`);

  sh('npx markscheme generate message-filter --format html,pdf,md,tex --out week');
  const [{ id, questions }] = JSON.parse(read('week/record.json')).sheets;
  const { tp, fp } = questions[0].values;
  const precision = `${tp}/${Number(tp) + Number(fp)}`;
  assert.match(read(`week/sheets/${id}.pdf`), /^%PDF/);

  write('answers.csv', `sheet,1b\n${id},${precision}\n`);
  sh('npx markscheme grade week answers.csv');
  assert.ok(readdirSync(join(folder, 'week/results')).includes('marks.xlsx'));
  assert.equal(JSON.parse(sh('npx markscheme grade week answers.csv --json')).results[0].marks, 2);

  const [code] = /message-filter\/\w{4}-\w{4}/.exec(read(`week/sheets/${id}.md`));
  assert.equal(JSON.parse(sh(`npx markscheme check ${code} b=${precision} --json`)).marks, 2);

  sh('npx markscheme generate message-filter --exam --answer-sheet --format pdf --out exam');
  assert.equal(JSON.parse(sh('npx markscheme scan exam exam/print.pdf --json')).scripts.length, 1);

  sh('npx markscheme site --out practice.html');
  assert.match(read('practice.html'), /card-fraud/);
  sh('npx markscheme studio --out studio.html');
  assert.match(read('studio.html'), /id="packed\/typst\.wasm">.{1000}/);
  sh('npx markscheme new mine && npx markscheme export mine.yaml --to qti21 --count 2 --out mine.zip');

  write(
    'use.ts',
    `import { generate, loadBank, render, solve, type Solved } from 'markscheme';
     const solved: Solved = solve('8/11');
     const { files } = await render(generate(loadBank(), ['card-fraud']).record, { format: 'pdf' });
     // @ts-expect-error A formula is text.
     if (files['none']) solve(1);
     console.log(solved.value, 'print.pdf' in files);`,
  );
  sh('npx tsc --strict --module nodenext --target es2022 use.ts');
  assert.equal(sh('node use.js').trim(), '0.727 true');
  console.log('The installed package works.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
