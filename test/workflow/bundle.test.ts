import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

it('bundles every workflow for a browser, with nothing of Node', async () => {
  const entryPoints = readdirSync('src/workflow', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `src/workflow/${name}`);
  const options = { bundle: true, splitting: true, format: 'esm', outdir: 'none', write: false };
  const { metafile } = await build({ ...options, entryPoints, platform: 'browser', metafile: true });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('src/core/marking/mark-question.ts');
  expect(inputs.filter((path) => path.startsWith('src/node/'))).toEqual([]);
});
