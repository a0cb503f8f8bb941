// How long the built command takes to export variants of the six-metrics problem, from start to exit.
// From the repository's root, after `npm run build`:
//   node --input-type=module - [COUNT] [RUNS] < test/bench/export.ts
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const [count = '1000', runs = '5'] = process.argv.slice(2);
const main = 'dist/cli/main.js';
const problem = 'test/fixtures/examples/six-metrics.yaml';
const folder = mkdtempSync(join(tmpdir(), 'markscheme-'));

function seconds(args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [main, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return (performance.now() - start) / 1000;
}

try {
  for (const [to, file] of Object.entries({
    moodle: 'moodle.xml',
    canvas: 'canvas.zip',
    qti21: 'qti21.zip',
  })) {
    const out = join(folder, file);
    const args = ['export', problem, '--to', to, '--count', count, '--seed', 'bench', '--out', out];
    const times = Array.from({ length: Number(runs) }, () => seconds(args)).sort((a, b) => a - b);
    const [median, size] = [times[times.length >> 1].toFixed(2), (statSync(out).size / 1e6).toFixed(1)];
    console.log(`export ${count} variants to ${to}: ${median} s (median of ${runs}), ${size} MB`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
