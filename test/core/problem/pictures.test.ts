import { symlinkSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../src/paper/document/rich-text.js';
import { generate, loadBank, render, validate } from '../../../src/index.js';
import { loadProblem } from '../../../src/core/problem/load.js';
import { describeFault } from '../../../src/core/problem/source.js';
import { drawQuestion } from '../../../src/core/question/build.js';
import { plainText } from '../../../src/core/question/plain-text.js';
import { workspace } from '../../support/cli.js';
import { base64, png } from '../../support/pictures.js';

const photo = jpeg.encode({ width: 8, height: 4, data: Buffer.alloc(128) }).data;
/** An Exif segment whose one tag, Orientation (0x0112), says to turn the picture a quarter. */
const TURN = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);
const padded = (size) => Buffer.concat([png(1)], size);

const FILES = {
  'a.png': png(9),
  'my plots/a (2).png': png(9),
  'wide.png': png(9, 2000, 10),
  'tall.png': png(9, 416, 832),
  'photo.JPG': photo,
  'turned.jpg': Buffer.concat([photo.subarray(0, 20), TURN, photo.subarray(20)]),
  'drawing.svg': Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
  'cut.png': png(9).subarray(0, 50),
  'empty.png': new Uint8Array(),
  'huge.png': png(9, 5001, 1),
  'most.png': padded(500_000),
  'more.png': padded(500_001),
};

const sourceOf = (stem, part = 'answer: 1') =>
  `title: T\nstem: |\n  ${stem.replaceAll('\n', '\n  ')}\nparts:\n  - prompt: Do it.\n    ${part}\n`;
const load = (...pieces) =>
  loadProblem('p', { path: 'p.yaml', text: sourceOf(...pieces) }, (path) => FILES[path]);
const faultsOf = ({ file, pictureFaults = [] }) => pictureFaults.map((fault) => describeFault(file, fault));
const stemOf = (problem) => blocksOf(problem.stem, drawQuestion(problem, 0));

describe('a picture', () => {
  it.each([
    ['![A plot](a.png)', 4],
    ['![A\nplot](./a.png "A title")', 4],
    ['![A plot](<my plots/a (2).png>){width=50%}', 19],
    ['![A plot](my%20plots\\a%20(2).png)', 4],
    ['![A plot](photo.JPG)', 0.5],
    ['![A plot](wide.png)', 38],
    ['![A plot](tall.png)', 13],
    ['![A plot](most.png)', 4],
    ['{{#if "1 < 2"}}![A plot](a.png){{else}}![Another](wide.png){{/if}}', 4],
  ])('is read from %j, at a width of %d ems', (stem, width) => {
    const problem = load(stem);
    expect(faultsOf(problem)).toEqual([]);
    expect(stemOf(problem)).toMatchObject([{ kind: 'picture', alt: 'A plot', width }]);
  });

  it('parts its paragraph, and is named in plain text', () => {
    const problem = load('See ![a plot](a.png) here.');
    expect(stemOf(problem).map(({ kind }) => kind)).toEqual(['paragraph', 'picture', 'paragraph']);
    expect(stemOf(problem)[1].file.data).toBe(base64(FILES['a.png']));
    expect(plainText(problem.stem, drawQuestion(problem, 0))).toBe('See [Picture: a plot] here.');
  });

  it.each(['`![x](no.png)`', '```\n![x](no.png)\n```', '\\![x](no.png)', '`![x](a.png)`'])(
    'is only text in %j',
    (stem) => {
      const problem = load(stem);
      expect([problem.pictures, problem.pictureFaults]).toEqual([undefined, undefined]);
    },
  );

  it.each([
    ['![x](no.png)', 'no such file'],
    ['![](a.png)', 'no alternative text'],
    ['![x](https://example.org/a.png)', 'cannot come from an address'],
    ['![x](data:image/png;base64,AAAA)', 'cannot come from an address'],
    ['![x](../a.png)', 'beside the problem'],
    ['![x](b\\..\\..\\a.png)', 'beside the problem'],
    ['![x](/a.png)', 'beside the problem'],
    ['![x](C:\\a.png)', 'beside the problem'],
    ['![x]({{grouped 1}}.png)', 'cannot hold a value'],
    ['![x](a.png){width=3cm}', 'from 1% to 100%'],
    ['![x](drawing.svg)', 'not a PNG or a JPEG'],
    ['![x](empty.png)', 'not a PNG or a JPEG'],
    ['![x](cut.png)', 'cut short'],
    ['![x](turned.jpg)', 'to be turned'],
    ['![x](huge.png)', '5001 by 1 pixels'],
    ['![x](more.png)', '500 kB'],
  ])('is refused in %j, at its place, and printed as typed', (typed, why) => {
    const problem = load(`One.\n\nSee ${typed}`);
    expect(faultsOf(problem)).toEqual([expect.stringMatching(new RegExp(`^p.yaml:5:7: .*${why}`))]);
    expect(stemOf(problem).map(({ kind }) => kind)).toEqual(['paragraph', 'paragraph']);
  });

  it('counts towards one limit with the others', () => {
    expect(faultsOf(load('![x](most.png) ![y](most.png)'))).toEqual([]);
    expect(faultsOf(load('![x](most.png) ![y](a.png)'))).toEqual([expect.stringMatching(/"a.png".*500 kB/)]);
  });

  it.each([
    ['### ![x](a.png)'],
    ['| A |\n|---|\n| ![x](a.png) |'],
    ['*![x](a.png)*'],
    ['One.', "type: choice\n    options: [{ text: '![x](a.png)', correct: 1 < 2 }, { text: B }]"],
  ])('has no place in %j %j', (...pieces) => {
    expect(faultsOf(load(...pieces))).toEqual([expect.stringContaining('cannot go here')]);
  });

  it('is not read through a link that leaves the folder', () => {
    const here = workspace({ 'bank/p.yaml': sourceOf('![x](a.png)'), 'bank-2/a.png': png(9) });
    symlinkSync(here.path('bank-2/a.png'), here.path('bank/a.png'));
    expect(validate(loadBank(), here.path('bank/p.yaml')).errors).toEqual([
      expect.stringMatching(/p.yaml:3:3: .*link/),
    ]);
  });

  it('that is missing fails validation, but leaves the problem usable', async () => {
    const path = workspace({ 'p.yaml': sourceOf('![x](no.png)') }).path('p.yaml');
    expect(validate(loadBank(), path).errors).toEqual([expect.stringMatching(/p.yaml:3:3: .*no such file/)]);
    const { record, warnings } = generate(loadBank(), [path], { students: [{ id: 'a' }] });
    expect(warnings).toContainEqual(expect.stringContaining('printed as it was typed'));
    expect(JSON.parse(record).problems[0].pictures).toBeUndefined();
    expect((await render(record)).files['sheets/a.html']).toContain('![x](no.png)');
  });
});
