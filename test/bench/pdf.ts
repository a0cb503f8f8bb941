// Times PDF sheets with their solutions and print volumes. Run from the top of the repository, after a build.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const REPORT =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';
const counts = process.argv.length > 2 ? process.argv.slice(2) : ['300', '3000'];

for (const count of counts) {
  const out = mkdtempSync(join(tmpdir(), 'markscheme-bench-'));
  const command = [
    'generate',
    'test/fixtures/examples/six-metrics.yaml',
    '--format',
    'pdf',
    '--seed',
    'bench',
  ];
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT, 'dist/cli/main.js', ...command, '--count', count, '--out', out],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - began) / 1000;
  rmSync(out, { recursive: true, force: true });
  if (status !== 0) throw new Error(stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout);
  const processor = ((userCPUTime + systemCPUTime) / 1e6).toFixed(1);
  console.log(
    `${count} PDF sheets with solutions: ${seconds.toFixed(1)} s (${processor} s of processor), ${Math.round((maxRSS * 1024) / 1e6)} MB at most`,
  );
}
