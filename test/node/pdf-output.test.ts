import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { workspace } from '../support/cli.js';
import { AWKWARD, itReadsPdf, pdfPages, pdfText } from '../support/pdf.js';

const TINY =
  'title: Tiny\nvariables: {n: "random(1, 9000)"}\nparts: [{prompt: "Double {{n}}.", answer: 2 * n, as: count}]';

function generate(space, ...args) {
  const result = space.run('generate', '--format', 'pdf', '--seed', 's', '--out', 'out', ...args);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

/** Typst's fonts and what it has laid out last as long as the process. */
const inOwnProcess = (space) => ({ ...space, run: (...args) => space.pipe('', ...args) });

const volumesIn = (space) => readdirSync(space.path('out')).filter((name) => name.endsWith('.pdf'));

describe('PDF', () => {
  it('gives the same bytes for the same seed, tagged unless only for printing, with alt text for figures', () => {
    const [first, second] = [0, 1].map(() => {
      const space = workspace({
        'class.csv': 'id\na\nb\nc\n',
        'roc.yaml': `${TINY}\nstem: '{{roc "scored([1, 0], [0.9, 0.1])"}}'`,
      });
      generate(inOwnProcess(space), 'roc.yaml', '--roster', 'class.csv');
      return ['print', 'sheets/a', 'solutions/c'].map((name) =>
        readFileSync(space.path(`out/${name}.pdf`), 'latin1'),
      );
    });
    first.forEach((pdf, index) => expect(pdf === second[index]).toBe(true));
    const [print, ...forReading] = first;
    expect(print).not.toContain('/StructTreeRoot');
    forReading.forEach((pdf) => {
      expect(pdf).toContain('/StructTreeRoot');
      expect(pdf).toContain('/Alt (ROC curve: True positive rate against False positive rate');
    });
  });

  itReadsPdf('begins each sheet of print.pdf on a new leaf, with its id and its own page numbers', () => {
    const space = workspace({ 'tiny.yaml': TINY });
    generate(space, 'tiny.yaml', '--count', '2');
    const [a, b] = JSON.parse(space.read('out/record.json')).sheets.map((sheet) => sheet.id);
    expect(
      pdfPages(space.path('out/print.pdf')).map((page) => page.slice(page.lastIndexOf('Sheet')).trim()),
    ).toEqual([
      `Sheet ${a} Page 1 of 1`,
      `Sheet ${a} This page is blank`,
      `Sheet ${b} Page 1 of 1`,
      `Sheet ${b} This page is blank`,
    ]);
  });

  itReadsPdf('binds a large class in one file, each sheet once, and leaves no stale volume', () => {
    const space = workspace({ 'tiny.yaml': TINY, 'out/print-notes.pdf': 'mine' });
    const long = [...Array(8).fill('tiny.yaml'), '--exam', '--large-print'];
    generate(space, ...long);
    space.write('out/print-9.pdf', 'stale');
    generate(space, ...long);
    expect(volumesIn(space)).toEqual(['print-notes.pdf', 'print.pdf']);
    generate(space, ...long, '--count', '30');
    expect(volumesIn(space)).toEqual(['print-notes.pdf', 'print.pdf']);
    const fronts = pdfPages(space.path('out/print.pdf')).filter((_, page) => page % 2 === 0);
    expect(fronts.flatMap((page) => /Sheet (\w+) Page 1 of/.exec(page)?.[1] ?? [])).toEqual(
      JSON.parse(space.read('out/record.json')).sheets.map((sheet) => sheet.id),
    );
  });

  itReadsPdf('keeps print.pdf whole, though a later run names another format', () => {
    const space = workspace({ 'tiny.yaml': TINY });
    generate(space, 'tiny.yaml');
    space.run('generate', 'tiny.yaml', '--out', 'out', '--count', '2', '--format', 'md');
    const [, late] = JSON.parse(space.read('out/record.json')).sheets;
    expect(pdfText(space.path('out/print.pdf'))).toContain(late.id);
  });

  for (const [flags, width] of [
    [[], 595.3],
    [['--paper', 'Letter', '--large-print'], 612],
  ]) {
    itReadsPdf(`keeps wide tables, code and working inside the margins: ${flags.join(' ') || 'A4'}`, () => {
      const space = workspace({ 'class.csv': 'id\na\n' });
      generate(space, AWKWARD, '--roster', 'class.csv', ...flags);
      const boxes = pdfText(space.path('out/solutions/a.pdf'), '-bbox');
      const numbers = (name) =>
        Array.from(boxes.matchAll(new RegExp(` ${name}="([\\d.]+)"`, 'g')), (match) => Number(match[1]));
      expect(numbers('width')[0]).toBeCloseTo(width, 1);
      // The margin is 20 mm, into which punctuation may hang a little.
      expect(Math.max(...numbers('xMax'))).toBeLessThan(width - 56.7 + 5);
      expect(Math.min(...numbers('xMin'))).toBeGreaterThan(56.7 - 1);
    });
  }

  it('warns of a name that no font can print, and of no other', () => {
    // U+0378 is unassigned, so no font has it.
    const space = workspace({
      'tiny.yaml': TINY,
      'class.csv': 'id,name\na,Student ëŁ Μαθητής Студент\nb,X\u0378\n',
    });
    const { stderr } = generate(space, 'tiny.yaml', '--roster', 'class.csv');
    expect(stderr.match(/^warning.*no font.*/gm)).toEqual([
      expect.stringMatching(/student "b".*U\+0378.*--fonts/),
    ]);
  });

  describe.runIf(process.platform === 'linux')('with no fonts installed', () => {
    function bare() {
      const space = workspace({
        'tiny.yaml': TINY.replace('Tiny', 'ไทย'),
        'class.csv': 'id,name\na,学生\nb,طالب\nc,Student ễ Студент\n',
        'fonts.conf': '<fontconfig><dir>/nonexistent</dir></fontconfig>',
      });
      vi.stubEnv('FONTCONFIG_FILE', space.path('fonts.conf'));
      onTestFinished(() => vi.unstubAllEnvs());
      return inOwnProcess(space);
    }

    it('names each student and the font to get', () => {
      expect(
        generate(bare(), 'tiny.yaml', '--roster', 'class.csv').stderr.match(/^warning.*no font.*/gm),
      ).toEqual([
        expect.stringMatching(/student "a" \(学生\).*Noto Serif CJK/),
        expect.stringMatching(/text of the paper.*Noto Serif Thai/),
      ]);
    });

    it('takes the font from --fonts', (context) => {
      const font = spawnSync('fc-list', ['--format', '%{file}\n', ':charset=e44 e17 e22'], {
        encoding: 'utf8',
      })
        .stdout?.split('\n')
        .find((path) => path.endsWith('.ttf'));
      context.skip(!font, 'no Thai font is installed to copy');
      const space = bare();
      space.write('fonts/thai.ttf', readFileSync(font));
      const { stderr } = generate(space, 'tiny.yaml', '--roster', 'class.csv', '--fonts', 'fonts');
      expect(stderr).not.toContain('text of the paper');
    });
  });

  it('places a fault in a Typst template, and writes nothing', () => {
    const space = workspace({
      'tiny.yaml': TINY,
      'own/header.typ': '#let header(sheet) = {\n  shet.title\n}',
    });
    const { status, stderr } = space.run(
      'generate',
      'tiny.yaml',
      '--format',
      'pdf',
      '--count',
      '80',
      '--templates',
      'own',
      '--out',
      'out',
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^header\.typ:2: unknown variable: shet/)]);
    expect(existsSync(space.path('out'))).toBe(false);
  });
});
