import { existsSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { itReadsPdf, pdfText } from '../support/pdf.js';

function generate(files, ...args) {
  const space = workspace({ 'class.csv': 'id\na\n', ...files });
  const again = (...more) =>
    space.run(
      'generate',
      'message-filter',
      '--roster',
      'class.csv',
      '--out',
      'out',
      ...(args.includes('--exam') ? [] : ['--practice']),
      ...more,
    );
  return { ...space, again, ...again(...args) };
}

const CODE = /message-filter\/\w{4}-\w{4}/;

describe('links to practice', () => {
  it('go to --url, with the code after a #, in every format', () => {
    const { read } = generate(
      {},
      '--format',
      'html,md,tex,pdf',
      '--url',
      'https://example.org/p.html?a=1&b=2',
    );
    const [code] = CODE.exec(read('out/sheets/a.md'));
    expect(read('out/sheets/a.md')).toContain(`(https://example.org/p.html?a=1&b=2#${code})`);
    expect(read('out/sheets/a.html')).toMatch(
      new RegExp(`href="https://example.org/p.html\\?a=1&amp;b=2#${code}">.*<svg`),
    );
    expect(read('out/sheets/a.tex')).toContain(`level=M]{https://example.org/p.html?a=1\\&b=2\\#${code}}`);
    expect(read('out/sheets/a.pdf')).toContain(`/URI (https://example.org/p.html?a=1&b=2#${code})`);
  });

  it('go otherwise to the page beside the sheets', () => {
    const { read } = generate({});
    const [code] = CODE.exec(read('out/sheets/a.html'));
    expect(read('out/sheets/a.html')).toContain(`href="practice.html#${code}"`);
    expect(read('out/solutions/a.html')).toContain(`href="../sheets/practice.html#${code}"`);
  });

  it('are left off an exam, and kept for its feedback', () => {
    const { read } = generate({}, '--exam', '--url', 'https://example.org/');
    expect(JSON.parse(read('out/sheet-settings.json')).url).toBe('https://example.org/');
    expect(read('out/sheets/a.html')).not.toContain('example.org');
  });
});

it.each([
  [['--url', 'javascript:alert(1)'], 'not a web address'],
  [['--url', 'example.org/practice.html'], 'not a web address'],
  [['--url', 'https://example.org/#top'], 'has a "#"'],
  [['--url', `https://example.org/${'x'.repeat(200)}`], 'limit of 200'],
  [['--paper', 'a5'], 'use a4 or letter'],
  [['--fonts', 'nowhere'], 'no such file or folder'],
  [['--fonts', 'own'], 'there is no font here'],
  [['--templates', 'own'], 'did you mean "header.html.hbs"?'],
])('refuses %j and writes nothing', (args, message) => {
  const { status, stderr, path } = generate({ 'own/heder.html.hbs': '' }, ...args);
  expect([status, stderr, existsSync(path('out'))]).toEqual([1, expect.stringContaining(message), false]);
});

it('sets the paper and large print in HTML and TeX', () => {
  const { read } = generate({}, '--format', 'html,tex', '--paper', 'letter', '--large-print');
  expect(read('out/sheets/a.html')).toMatch(/font-size: 18pt[^]*size: letter/);
  expect(read('out/sheets/a.tex')).toMatch(/fontsize=18pt[^]*letterpaper/);
});

describe('--templates', () => {
  itReadsPdf('replaces just the header, in each format, and a Typst one may show a crest', () => {
    const headers = Object.fromEntries(
      ['html', 'md', 'tex'].map((format) => [`own/header.${format}.hbs`, 'Our Department {{title}}']),
    );
    const own = {
      'own/header.typ': '#let header(sheet) = [#image("crest.svg") Our Department #sheet.title]',
      'own/crest.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    };
    const { read, path } = generate(
      { ...headers, ...own },
      '--format',
      'html,md,tex,pdf',
      '--templates',
      'own',
    );
    const texts = [
      ...['html', 'md', 'tex'].map((format) => read(`out/sheets/a.${format}`)),
      pdfText(path('out/sheets/a.pdf')),
    ];
    for (const text of texts) expect(text).toMatch(/Our Department out[^]*Total for question 1/);
  });

  it('leaves the practice page as it is bundled', () => {
    const own = { 'own/blocks.css': '.our-own {}', 'own/practice.css': '.our-own {}' };
    const { read } = generate(own, '--templates', 'own');
    expect(read('out/sheets/a.html')).toContain('.our-own');
    expect(read('out/sheets/practice.html').includes('.our-own')).toBe(false);
  });

  it('names the one that is not valid Handlebars', () => {
    const { stderr } = generate({ 'own/header.html.hbs': '{{#if title}}' }, '--templates', 'own');
    expect(stderr).toMatch(/^header\.html\.hbs is not valid Handlebars/);
  });
});

it('keeps a .tex file that has been edited, and says so, but rewrites the others', () => {
  const { read, write, path, again } = generate({}, '--format', 'tex');
  const edited = read('out/sheets/a.tex').replace('END OF PAPER', 'Good luck');
  write('out/sheets/a.tex', edited);
  expect(again('--format', 'tex', '--paper', 'letter').stderr).toMatch(
    /kept your edits to out.sheets.a\.tex;/,
  );
  expect(read('out/sheets/a.tex')).toBe(edited);
  expect(read('out/solutions/a.tex')).toContain('letterpaper');
  rmSync(path('out/sheets/a.tex'));
  expect(again('--format', 'tex').stderr).not.toContain('kept your edits');
  expect(read('out/sheets/a.tex')).toContain('END OF PAPER');
});
