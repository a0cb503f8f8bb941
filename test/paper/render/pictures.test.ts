import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { exportPool, generate, loadBank, render } from '../../../src/index.js';
import { all, one, parseXml, unzip } from '../export/read-xml.js';
import { workspace } from '../../support/cli.js';
import { itReadsPdf } from '../../support/pdf.js';
import { ANSWER, base64, PICTURED, png, TREE } from '../../support/pictures.js';

const bank = loadBank();
const ALT = /^A tree of \d+ fires & <no> "smoke"$/;

async function rendered(format) {
  const { record } = generate(bank, [workspace(PICTURED).path('alarm.yaml')], {
    students: [{ id: 'a' }],
    practice: true,
  });
  return (await render(record, { format })).files;
}

const shownIn = (text) => [TREE, ANSWER].map((bytes) => text.includes(base64(bytes)));

describe('pictures', () => {
  it.each(['html', 'md'])('are in %s, and a solution’s is not on the sheet', async (format) => {
    const files = await rendered(format);
    expect(shownIn(files[`sheets/a.${format}`])).toEqual([true, false]);
    expect(shownIn(files[`solutions/a.${format}`])).toEqual([true, true]);
    expect(files[`sheets/a.${format}`]).not.toContain('<no>');
    expect(shownIn(files['sheets/practice.html'])).toEqual([true, true]);
  });

  it('lie beside the LaTeX that shows them', async () => {
    const files = await rendered('tex');
    const shown = (folder) =>
      [...files[`${folder}/a.tex`].matchAll(/\\includegraphics\[.*\]\{(.*?)\}/g)].map(([, name]) =>
        base64(files[`${folder}/${name}`]),
      );
    expect(shown('sheets')).toEqual([base64(TREE)]);
    expect(shown('solutions')).toEqual([TREE, ANSWER].map(base64));
    expect(Object.keys(files).filter((path) => /^sheets.*png$/.test(path))).toHaveLength(1);
  });

  it('are in Word, in proportion', async () => {
    const bytes = (await rendered('docx'))['sheets/a.docx'];
    const parts = unzip(bytes);
    const body = parseXml(parts['word/document.xml']);
    const { Target } = all(parseXml(parts['word/_rels/document.xml.rels']), 'Relationship')
      .map(({ attributes }) => attributes)
      .find(({ Id }) => Id === one(body, 'a:blip').attributes['r:embed']);
    expect(base64(unzipSync(bytes)[`word/${Target}`])).toBe(base64(TREE));
    expect(one(body, 'wp:docPr').attributes.descr).toMatch(ALT);
    // 19 ems of 11 points, at 12,700 to a point.
    expect(one(body, 'wp:extent').attributes).toEqual({ cx: '2654300', cy: '1327150' });
  });

  itReadsPdf('are in PDF', async () => {
    const here = workspace(await rendered('pdf'));
    const sizes = (name) =>
      execFileSync('pdfimages', ['-list', here.path(name)], { encoding: 'utf8' }).match(/image +64 +32/g)
        .length;
    expect(['sheets/a.pdf', 'solutions/a.pdf', 'print.pdf'].map(sizes)).toEqual([1, 2, 1]);
  });

  const exported = (to, count = 3, files = PICTURED) =>
    exportPool(bank, [workspace(files).path('alarm.yaml')], { to, count, seed: 's' }).bytes;

  it('go with each text of a Moodle question', () => {
    const text = one(parseXml(new TextDecoder().decode(exported('moodle'))), 'questiontext');
    const file = one(text, 'file');
    expect(file.text).toBe(base64(TREE));
    expect(one(text, 'text').text).toContain(`src="@@PLUGINFILE@@/${file.attributes.name}"`);
    const large = { ...PICTURED, 'answer.png': Buffer.concat([ANSWER], 400_000) };
    expect(() => exported('moodle', 500, large)).toThrow(/lower the count to 187/);
  });

  it.each(['canvas', 'qti21'])('go once in a package for %s', (to) => {
    const bytes = exported(to);
    const pictures = Object.entries(unzipSync(bytes)).filter(([path]) => path.endsWith('.png'));
    expect(pictures.map(([, contents]) => base64(contents))).toEqual([TREE, ANSWER].map(base64));
    const { 'imsmanifest.xml': manifest, ...rest } = unzip(bytes);
    for (const [path] of pictures) {
      expect(manifest).toContain(`href="${path}"`);
      expect(Object.values(rest).join('')).toContain(path);
    }
  });
});

describe('a class folder', () => {
  const ISSUE = ['generate', 'alarm.yaml', '--roster', 'class.csv', '--out', 'class'];

  it('refuses a changed picture, and takes a late student and gives feedback once the files have gone', () => {
    const here = workspace({ ...PICTURED, 'class.csv': 'id\na\n', 'answers.csv': 'student,1a\nb,1\n' });
    here.run(...ISSUE);
    here.write('class.csv', 'id\na\nb\n');
    here.write('answer.png', png(7));
    expect(here.run(...ISSUE).stderr).toMatch(/"answer.png" has changed.*--as-issued/);
    for (const name of ['figures', 'answer.png']) rmSync(here.path(name), { recursive: true });
    const late = here.run(...ISSUE);
    expect(late.stderr).toContain('1 already issued, 1 new');
    expect(late.stderr).not.toContain('cannot be shown');
    expect(shownIn(here.read('class/solutions/b.html'))).toEqual([true, true]);
    expect(here.run('grade', 'class', 'answers.csv', '--rekey').status).toBe(0);
    expect(shownIn(here.read('class/results/feedback/b.html'))).toEqual([true, true]);
  });

  it.each([
    ['typed-picture', [false, false]],
    ['pictures', [true, true]],
  ])('stored as %s opens', async (name, shown) => {
    const here = workspace({ ...PICTURED, 'class.csv': 'id\na\nb\n' });
    cpSync(
      new URL(`../../fixtures/format-1/pictures/${name}.json`, import.meta.url),
      here.path('class/record.json'),
    );
    const { files } = await render(here.read('class/record.json'));
    expect(shownIn(files['solutions/a.html'])).toEqual(shown);
    expect(here.run(...ISSUE).stderr).toContain('1 already issued, 1 new');
  });
});
