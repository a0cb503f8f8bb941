import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';

const within = (wing, folders) => folders.split(' ').map((folder) => `${wing}/${folder}`);

/** A folder may import only from those before it. */
const LAYERS = [
  ...within(
    'core',
    'memo message stored number policy working tolerance solution metrics formula problem question marking tutor variants',
  ),
  ...within('paper', 'sheets document render validate export'),
  'class',
  ...within('student', 'storage scorm practice homework'),
  ...'workflow web node api cli build index'.split(' '),
];
const rank = (path) => LAYERS.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));

const root = new URL('../src/', import.meta.url);
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => name.replaceAll('\\', '/'))
  .map((name) => ({ name, wing: name.split('/')[0], text: readFileSync(new URL(name, root), 'utf8') }));
const stem = (name) => name.replace(/\.\w+$/, '');
/** Each file's imports from the source, types included, without their extensions. */
const imports = new Map(
  files.map(({ name, text }) => [
    stem(name),
    [...text.matchAll(/(?:from |import\(|import )'(\.[^']+)'/g)].map(([, path]) =>
      stem(posix.join(posix.dirname(name), path)),
    ),
  ]),
);

describe('the source', () => {
  it('has no folder outside the layers', () => {
    expect(files.filter(({ name }) => rank(stem(name)) < 0).map(({ name }) => name)).toEqual([]);
  });

  it('imports one way', () => {
    const upward = [...imports].flatMap(([name, targets]) =>
      targets.filter((target) => rank(target) > rank(name)).map((target) => [name, target]),
    );
    expect(upward).toEqual([]);
  });

  it('has no circle of imports, even of types', () => {
    const [finished, circles] = [new Set(), []];
    function visit(name, path) {
      if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(' > '));
      else if (!finished.has(name)) {
        for (const target of imports.get(name) ?? []) visit(target, [...path, name]);
        finished.add(name);
      }
    }
    for (const name of imports.keys()) visit(name, []);
    expect(circles).toEqual([]);
  });

  it('touches files, clock, chance and terminal only from node/, cli/, the page and the build', () => {
    const impure = /'node:|\bprocess\.\w|\bconsole\.\w|Date\.now|new Date\(\)|Math\.random/;
    const pure = files.filter(({ wing }) => !['web', 'node', 'cli', 'build'].includes(wing));
    expect(pure.filter(({ text }) => impure.test(text)).map(({ name }) => name)).toEqual([]);
  });
});
