// npm run bench [-- NAME [ARGUMENT...]]: one benchmark, or else speed, page and fairness in turn.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildSync } from 'esbuild';

const [name, ...args] = process.argv.slice(2);

function scriptFor(benchmark) {
  if (!existsSync(`test/bench/${benchmark}.ts`)) return `test/bench/${benchmark}.mjs`;
  // The simulated students are TypeScript. Two folders down, the bundle finds the bank as the source does.
  const outfile = `dist/build/${benchmark}.mjs`;
  buildSync({
    entryPoints: [`test/bench/${benchmark}.ts`],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

for (const benchmark of name ? [name] : ['speed', 'page', 'fairness']) {
  execFileSync(process.execPath, [scriptFor(benchmark), ...args], { stdio: 'inherit' });
  console.log();
}
