import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { handInText } from '../../../src/class/intake/responses/hand-in.js';
import { scormPackage } from '../../../src/paper/render/scorm.js';
import { sheetFor } from '../../../src/student/homework/contents.js';
import { handInOf } from '../../../src/student/homework/handing-in.js';
import { workspace } from '../../support/cli.js';
import { contentsIn } from '../../support/homework.js';
import { memoryClass } from '../../support/memory-class.js';

const PLAIN = { exam: false, formats: ['html', 'md', 'tex'], seed: undefined };
const PRACTICE = { ...PLAIN, practice: true };
const HOMEWORK = { ...PLAIN, homework: true };
const CODE = /rates\/\w{4}-|question code|practice/i;

async function set(ids, options = HOMEWORK) {
  const here = memoryClass();
  await here.issue(ids, options);
  return here;
}

const leaksIn = ({ files, read }) =>
  [...files.keys()].filter((path) => path.startsWith('sheets/') && CODE.test(path + read(path)));

function handInFrom(here, id, answers) {
  const contents = contentsIn(here.read('homework.html'));
  return handInText(handInOf(contents, sheetFor(contents, id), answers));
}

describe('generate --homework', () => {
  it('writes no code and no practice page, then or for a late joiner without the flag', async () => {
    expect(leaksIn(await set(['a'], PRACTICE))).toHaveLength(4);
    const here = await set(['a', 'b']);
    expect(leaksIn(here)).toEqual([]);
    const early = handInFrom(here, 'a', { '1a': '2/3' });

    await here.issue(['a', 'b', 'c'], PLAIN);
    expect(leaksIn(here)).toEqual([]);
    expect(here.holding('0.667').filter((path) => path.startsWith('sheets/'))).toEqual([]);
    expect(JSON.parse(here.read('record.json'))).toMatchObject({ format: 3, homework: true });
    const late = handInFrom(here, 'c', { '1a': '0.8' });
    expect((await here.grade({ 'a.json': early, 'c.json': late })).totals).toEqual({ a: 1, c: 0 });
  });

  it('packs the same page for SCORM 1.2, under identifiers that outlast any change', async () => {
    const here = await set(['a']);
    const files = unzipSync(here.files.get('homework-scorm.zip'));
    expect(
      strFromU8(files['index.html']).replace(" connect-src 'self';", '') === here.read('homework.html'),
    ).toBe(true);
    const other = strFromU8(unzipSync(scormPackage('<A> & B', ''))['imsmanifest.xml']);
    expect(other.replaceAll('&lt;A&gt; &amp; B', 'Exercise sheet')).toBe(strFromU8(files['imsmanifest.xml']));
    expect(other).toMatch(/<schemaversion>1\.2<.*<item identifier="markscheme-item".*scormtype="sco"/s);
  });

  it('refuses last week’s hand-in, and marks the rest', async () => {
    const [last, here] = [await set(['a', 'b']), await set(['a', 'b'])];
    const { totals, said } = await here.grade({
      'a.json': handInFrom(last, 'a', { '1a': '2/3' }),
      'b.json': handInFrom(here, 'b', { '1a': '2/3' }),
    });
    expect(totals).toEqual({ b: 1 });
    expect(said).toMatch(/a\.json.*another issue of "Exercise sheet"/);
  });

  it.each([
    ['practice sheets', PRACTICE, HOMEWORK],
    ['an exam', { ...PLAIN, exam: true }, HOMEWORK],
    ['homework', HOMEWORK, PRACTICE],
    ['sheets without codes', PLAIN, PRACTICE],
    ['homework', HOMEWORK, { ...PLAIN, exam: true }],
  ])('does not turn %s into something else', async (held, first, second) => {
    const here = await set(['a'], first);
    await expect(here.issue(['a'], second)).rejects.toThrow(`holds ${held}`);
  });

  it('needs a roster, and is no exam', async () => {
    await expect(set([], { ...HOMEWORK, recipients: 3 })).rejects.toThrow('give --roster');
    await expect(set(['a'], { ...HOMEWORK, exam: true })).rejects.toThrow('not both');
  });

  it('says which page to post, and when sheets lead to their solutions', () => {
    const here = workspace();
    here.write('class.csv', 'student\ns01\n');
    const run = (...flags) => here.run('generate', 'message-filter', '--roster', 'class.csv', ...flags);
    expect(run('--out', 'practice', '--practice').stderr).toContain('leads to its solution');
    expect(run('--out', 'week', '--homework').stderr).toMatch(/^Wrote 1 sheet.*post week.homework\.html/s);
  });
});
