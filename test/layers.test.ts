import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';

/** A folder may import only from those before it. */
const LAYERS =
  'message number working metrics formula problem question marking sheets document render validate classroom export web node api cli build index.ts'.split(
    ' ',
  );

const root = new URL('../src/', import.meta.url);
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => name.replaceAll('\\', '/'))
  .map((name) => ({ name, layer: name.split('/')[0], text: readFileSync(new URL(name, root), 'utf8') }));
const importsOf = (text) =>
  [...text.matchAll(/(?:from |import\(|import )'([^']+)'/g)].map((match) => match[1]);

describe('the source', () => {
  it('has no folder outside the layers', () => {
    expect(files.filter(({ layer }) => !LAYERS.includes(layer)).map(({ name }) => name)).toEqual([]);
  });

  it('imports one way', () => {
    const upward = files.flatMap(({ name, layer, text }) =>
      importsOf(text)
        .filter((path) => path.startsWith('.'))
        .map((path) => posix.join(posix.dirname(name), path).replace(/\.js$/, '.ts'))
        .filter((target) => LAYERS.indexOf(target.split('/')[0]) > LAYERS.indexOf(layer))
        .map((target) => `${name} imports ${target}`),
    );
    expect(upward).toEqual([]);
  });

  it('touches files, clock, chance and terminal only from node/, cli/, the page and the build', () => {
    const impure = /'node:|\bprocess\.\w|\bconsole\.\w|Date\.now|new Date\(\)|Math\.random/;
    const pure = files.filter(({ layer }) => !['web', 'node', 'cli', 'build'].includes(layer));
    expect(pure.filter(({ text }) => impure.test(text)).map(({ name }) => name)).toEqual([]);
  });
});
