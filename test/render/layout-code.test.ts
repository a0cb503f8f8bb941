import { readdirSync, readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import Handlebars from 'handlebars';
import { describe, expect, it } from 'vitest';
import { LAYOUT_HELPERS, layoutCode } from '../../src/build/layout-code.js';
import { hash } from '../../src/number/hash.js';

const TEMPLATES = new URL('../../templates/', import.meta.url);
const LAYOUTS = readdirSync(TEMPLATES).filter((name) => name.endsWith('.hbs'));
const VALUES = [undefined, null, '', 0, false, true, 7, 'plain', `<b a="1">&'{{x}}\n`];

/** A view with a seeded value for every name in the layout: a list where it has `#each`, a view before a dot. */
function viewFor(layout, seed) {
  const tags = layout.match(/\{\{[^}]*/g).join(' ');
  const namesBy = (pattern) => new Set(Array.from(tags.matchAll(pattern), (match) => match[1]));
  const [names, lists, views] = [/(\w+)/g, /#each (?:\w+\.)*(\w+)/g, /(\w+)\./g].map(namesBy);
  function valueAt(path, name) {
    const draw = hash(path);
    if (lists.has(name))
      return draw % 5 === 4 ? undefined : Array.from({ length: draw % 5 }, (_, i) => viewAt(`${path}.${i}`));
    if (views.has(name)) return draw % 4 === 0 ? undefined : viewAt(path);
    return VALUES[draw % VALUES.length];
  }
  const viewAt = (path) =>
    Object.defineProperties(
      {},
      Object.fromEntries([...names].map((name) => [name, { get: () => valueAt(`${path}.${name}`, name) }])),
    );
  return viewAt(String(seed));
}

const asFunction = (layout, escape) =>
  runInThisContext(`(escape) => { ${LAYOUT_HELPERS} return ${layoutCode(layout, escape)} }`)(
    Handlebars.escapeExpression,
  );

describe('a bundled layout, as plain code', () => {
  it.each(LAYOUTS)('%s gives what Handlebars gives, escaped or not', (name) => {
    const layout = readFileSync(new URL(name, TEMPLATES), 'utf8');
    const options = { partials: { header: (view) => `Header of\n${view.title}\n` } };
    for (const noEscape of [true, false]) {
      const ours = asFunction(layout, noEscape ? undefined : 'escape');
      const theirs = Handlebars.compile(layout, { noEscape, preventIndent: true });
      for (let seed = 0; seed < 40; seed++) {
        const view = viewFor(layout, seed);
        expect(ours(view, options)).toBe(theirs(view, options));
      }
    }
  });

  it.each([
    '{{../title}}',
    '{{@index}}',
    '{{lookup a b}}',
    '{{#with student}}{{id}}{{/with}}',
    '{{#student}}{{id}}{{/student}}',
    '{{#if a includeZero=true}}x{{/if}}',
    '{{#if (lookup a b)}}x{{/if}}',
    '{{#each parts as |part|}}{{part}}{{/each}}',
    '{{> header student}}',
    '{{> (lookup a b)}}',
    '{{#> header}}x{{/header}}',
  ])('fails the build for %s, rather than print something else', (layout) => {
    expect(() => layoutCode(layout)).toThrow(/^line 1 of a layout has a \w+ that/);
  });
});
