import { once } from 'node:events';
import { createReadStream, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { workspace } from '../../support/cli.js';
import { accessibilityFaults, button, inChromium, newTab, shows } from '../browser.js';
import {
  draftPaper,
  drop,
  filesBelow,
  goTo,
  heading,
  link,
  openClass,
  openSample,
  rosterOf,
  saveClass,
  studioFile,
  studioTab,
} from './studio.js';

const fixture = (name) => new URL(`../../fixtures/format-1/${name}`, import.meta.url);

/** The studio as if from a web host, where a folder in the browser's private file system stands in for one on disk. */
async function hostedTab(address = 'http://localhost/') {
  // To hand Playwright so large a page takes seconds each time. A browser trusts localhost as it does HTTPS.
  const file = studioFile();
  const server = createServer((_, response) =>
    createReadStream(file).pipe(response.setHeader('content-type', 'text/html')),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const tab = await newTab();
  tab.setDefaultTimeout(60_000);
  await tab
    .context()
    .route(address, (route) => route.continue({ url: `http://127.0.0.1:${server.address().port}/` }));
  await tab.context().addInitScript(() => {
    if (!isSecureContext) return;
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('week', { create: true });
  });
  await tab.goto(address);
  return tab;
}

/** Puts text files into that folder, as another program would. */
const put = (tab, files) =>
  tab.evaluate(
    async (entries) => {
      for (const [path, text] of entries) {
        let folder = await showDirectoryPicker();
        for (const name of path.split('/').slice(0, -1))
          folder = await folder.getDirectoryHandle(name, { create: true });
        const file = await folder.getFileHandle(path.split('/').at(-1), { create: true });
        await new Blob([text]).stream().pipeTo(await file.createWritable());
      }
    },
    Object.entries(files).map(([path, contents]) => [path, contents.toString()]),
  );

/** Every file of that folder, as text. */
const taken = (tab) =>
  tab.evaluate(async () => {
    const files = {};
    async function walk(folder, prefix) {
      for await (const [name, entry] of folder.entries())
        if (entry.kind === 'directory') await walk(entry, `${prefix}${name}/`);
        else files[prefix + name] = await (await entry.getFile()).text();
    }
    await walk(await showDirectoryPicker(), '');
    return files;
  });

async function addStudents(tab, count) {
  const fold = tab.locator('.fold', { hasText: 'Add late students' });
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').first().click();
  await drop(tab, 'roster', { 'class.csv': rosterOf(count) });
  await shows(tab, `${count} students`);
  await button(tab, 'Write the sheets').click();
}

const hasSheets = (tab, count) => shows(tab.locator('.class-bar'), `· ${count} sheets`);

inChromium('the studio', () => {
  it('is under 25 MB, with the licences of its engines and fonts', () => {
    const page = readFileSync(studioFile());
    expect(page.length).toBeLessThan(25e6);
    for (const words of [
      'Apache License',
      'Redistributions in binary form',
      'SIL OPEN FONT LICENSE',
      'LPPL Version 1.3c',
    ])
      expect(page.includes(words), words).toBe(true);
  });

  it('offers a sample class, which outlasts a closed tab and which the command line marks alike', async () => {
    const first = await studioTab();
    expect(await accessibilityFaults(first)).toEqual([]);
    await openSample(first);
    const [tab, address] = [await first.context().newPage(), first.url().split('#')[0]];
    await first.close();
    await tab.goto(address);
    await link(tab, 'sample-class').waitFor();
    expect(await accessibilityFaults(tab)).toEqual([]);
    await link(tab, 'sample-class').click();

    const disk = workspace();
    await saveClass(tab, disk.path('sample'));
    const marks = disk.read('sample/results/marks.csv');
    expect(disk.run('grade', 'sample').status).toBe(0);
    expect(disk.read('sample/results/marks.csv')).toBe(marks);
  });

  it('keeps two tabs in step, says what is unsaved, and undoes only what has not been built upon', async () => {
    const disk = workspace({ 'class.csv': rosterOf(2) });
    disk.run('generate', 'message-filter', '--roster', 'class.csv', '--out', 'week');
    // Plain HTTP, where a browser gives a page least.
    const tab = await hostedTab('http://studio.example.org/');
    expect(await tab.evaluate('isSecureContext')).toBe(false);
    await drop(tab, 'Open a class zip', { 'work.zip': zipSync({ 'essay.txt': new Uint8Array(1) }) });
    await shows(tab.getByRole('alert'), 'work.zip: there is no record.json in it');
    await openClass(tab, disk.path('week'));
    await shows(tab, 'No changes to save');
    const other = await tab.context().newPage();
    await other.goto(tab.url());

    await addStudents(tab, 3);
    await hasSheets(other, 3);
    await shows(other, '1 change not saved to disk');
    await button(tab, 'Undo').click();
    await hasSheets(other, 2);
    await button(tab, 'Redo').click();
    await hasSheets(other, 3);
    await addStudents(other, 4);
    await hasSheets(tab, 4);
    await button(tab, 'Undo').click();
    await shows(tab.getByRole('alert'), 'has been changed since');
    await saveClass(tab, disk.path('back'));
    expect(JSON.parse(disk.read('back/record.json')).sheets).toHaveLength(4);
    await shows(other, 'No changes to save');
  });

  it('works on a folder in place, in turn with the command line', async () => {
    const tab = await hostedTab();
    await button(tab, 'Open a class folder').click();
    await shows(tab.getByRole('alert'), 'week: there is no record.json here');
    await draftPaper(tab, ['Reading a confusion matrix'], 'Homework', rosterOf(2));
    await button(tab, 'Make 2 sheets').click();
    await shows(tab, 'Saved in its folder');

    const disk = workspace({ 'class.csv': rosterOf(3), 'week/notes/mine.txt': 'mine' });
    for (const [path, text] of Object.entries(await taken(tab))) disk.write(`week/${path}`, text);
    expect(
      disk.run('generate', 'week/paper/paper.yaml', '--roster', 'class.csv', '--out', 'week').status,
    ).toBe(0);
    await put(tab, { ...filesBelow(disk.path('week')), 'sheets/s01.html': 'edited' });

    // The page has not been told of those changes, and the command line seems to be at work.
    await tab.evaluate(async () =>
      (await showDirectoryPicker()).getDirectoryHandle('.lock', { create: true }),
    );
    await addStudents(tab, 4);
    await shows(tab.getByRole('alert'), 'the command line is at work in this folder');
    await tab.evaluate(async () => (await showDirectoryPicker()).removeEntry('.lock'));
    await button(tab, 'Write the sheets').click();
    await shows(tab, 'Added 1 sheet.');
    const files = await taken(tab);
    expect(JSON.parse(files['record.json']).sheets.slice(0, 3)).toEqual(
      JSON.parse(disk.read('week/record.json')).sheets,
    );
    expect(files['notes/mine.txt']).toBe('mine');
    expect(Object.keys(files).filter((path) => files[path] === 'edited')).toEqual([
      expect.stringMatching(/^set-aside\//),
    ]);

    await put(tab, { 'record.json': disk.read('week/record.json') });
    await tab.evaluate(() => dispatchEvent(new Event('focus')));
    await hasSheets(tab, 3);
    await put(tab, { 'record.json': '{' });
    await tab.reload();
    await shows(tab.getByRole('alert'), 'record.json: the record is damaged');
  });

  it('holds the lock while it saves, and outlasts the lock of a tab that was closed', async () => {
    const tab = await hostedTab();
    await draftPaper(tab, ['Reading a confusion matrix'], 'Homework', rosterOf(2));
    await button(tab, 'Make 2 sheets').click();
    await shows(tab, 'Saved in its folder');
    const lockTime = () =>
      tab.evaluate(async () => {
        const lock = await (await showDirectoryPicker()).getDirectoryHandle('.lock');
        return (await (await lock.getFileHandle('studio')).getFile()).lastModified;
      });

    // A save that never ends.
    await tab.evaluate(() => (Blob.prototype.stream = () => new ReadableStream()));
    await addStudents(tab, 3);
    await expect.poll(lockTime, { timeout: 30_000 }).toBeGreaterThan(0);
    await expect.poll(lockTime, { timeout: 30_000 }).toBeGreaterThan((await lockTime()) + 1500);
    const next = await tab.context().newPage();
    await tab.close();
    await next.goto(tab.url());
    await hasSheets(next, 2);

    await addStudents(next, 3);
    await next.getByText('Added 1 sheet.').waitFor({ timeout: 60_000 });
    expect(Object.keys(await taken(next))).not.toContain('.lock/studio');
  }, 120_000);

  it('moves a class from the browser to a folder of its own, and asks to be let back in', async () => {
    const tab = await hostedTab();
    await put(tab, { 'mine.txt': 'mine' });
    await openSample(tab);
    await button(tab, 'Move to a folder').click();
    await shows(tab, 'Saved in its folder');
    expect(Object.keys(await taken(tab))).toEqual(
      expect.arrayContaining(['mine.txt', 'sample-class/record.json', 'sample-class/results/marks.csv']),
    );

    // As after a restart of the browser.
    await tab.addInitScript(() => {
      const { prototype } = FileSystemDirectoryHandle;
      const entries = Object.getOwnPropertyDescriptor(prototype, 'entries');
      prototype.entries = () => {
        throw new DOMException('', 'NotAllowedError');
      };
      prototype.requestPermission = async () => Object.defineProperty(prototype, 'entries', entries);
    });
    await tab.reload();
    await heading(tab, 'Carry on with sample-class');
    expect(await accessibilityFaults(tab)).toEqual([]);
    await button(tab, 'Open the folder').click();
    await heading(tab, 'Hand out the sheets');
  });

  it('loses no mark to a second tab, or to a spreadsheet that saves the overrides meanwhile', async () => {
    const tab = await hostedTab();
    await openSample(tab);
    await button(tab, 'Move to a folder').click();
    await shows(tab, 'Saved in its folder');
    await link(tab, /^Mark$/).click();
    await shows(tab, 'Answer 1 of');
    const second = await tab.context().newPage();
    await second.goto(tab.url());
    await shows(second, 'Answer 1 of');
    await put(tab, { 'overrides.csv': 'student;label;marks\ns01;1a;0\n' });
    for (const key of ['1', 'Enter']) await tab.keyboard.press(key);
    await shows(second, 'Marked 1 of 3');
    for (const key of ['ArrowRight', 'f', 'Enter']) await second.keyboard.press(key);
    await shows(tab, 'Marked 3 of 3');
    const files = await taken(tab);
    expect(files['overrides.csv']).toBe('student;label;marks\ns01;1a;0\n');
    expect(files['decisions.jsonl']).toMatch(/"2f".*"marks":"1"[^]*"2f".*"marks":"3"/);
  }, 180_000);

  it('opens what the first version kept in the browser', async () => {
    const { localStorage: items, indexedDB: entry } = JSON.parse(
      readFileSync(fixture('saved-studio.json'), 'utf8'),
    );
    const tab = await studioTab();
    await heading(tab, 'Set, mark and return a paper');
    await tab.evaluate(
      async ([items, entry, record]) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
        const opening = indexedDB.open('markscheme-studio-1');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const store = opening.result.transaction('items', 'readwrite').objectStore('items');
        store.put(entry, ['class', entry.id]);
        store.put({ path: 'record.json', file: new File([record], 'record.json') }, [
          'file',
          entry.id,
          'record.json',
        ]);
        await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      },
      [items, entry, readFileSync(fixture('class/record.json'), 'utf8')],
    );
    await tab.reload();
    await link(tab, 'Carry on with your paper').click();
    await button(tab, 'Remove: Kept problem').waitFor();
    await link(tab, /Make$/).click();
    expect(await tab.getByLabel('Title').inputValue()).toBe('Week 2');
    await button(tab, 'Make 12 sheets').waitFor();
    await goTo(tab, 'Classes');
    await link(tab, 'week-1').click();
    await heading(tab, 'Hand out the sheets');
    await shows(tab, '1 change not saved to disk');
  });

  it('opens the half-typed scripts, marks and forms that the first version kept', async () => {
    const tab = await studioTab();
    await openClass(tab, fileURLToPath(fixture('graded/class')));
    await goTo(tab, 'Collect');
    await drop(tab, 'Drop in responses', { 'form.csv': readFileSync(fixture('graded/form.csv')) });
    await shows(tab, '2 scripts marked from it');
    await tab.evaluate(
      (items) => {
        const classId = location.hash.slice(1).split('/')[0];
        for (const [key, value] of Object.entries(JSON.parse(items)))
          localStorage.setItem(key.replace('ID', classId), JSON.stringify(value));
      },
      readFileSync(fixture('saved-studio-forms.json'), 'utf8'),
    );
    await tab.reload();
    const typedIn = (...labels) => Promise.all(labels.map((label) => tab.getByLabel(label).inputValue()));

    expect(await typedIn(/^Due/, 'Penalty', /^1a/)).toEqual(['2026-11-02 17:00', '10%', 'ignore']);
    await link(tab, 'Type from paper').click();
    expect(await typedIn('Id of the student', 'Answer to 1a', 'Marks for 1b')).toEqual([
      '0431',
      '0.6',
      '1.5',
    ]);
    await goTo(tab, /Mark$/);
    await shows(tab, 'No idea');
    expect(await typedIn('Marks', /Comment$/)).toEqual(['0.5', 'Say what it counts.']);
    await goTo(tab, 'Share');
    expect(await typedIn('Who is it for?', 'Student ids')).toEqual(['Tutor 2', '0430']);
    await goTo(tab, 'Return');
    await link(tab, 'Void a part').click();
    expect(await typedIn('Note, which')).toEqual(['Not taught.']);
    await link(tab, 'Scripts').click();
    await link(tab, '0429').click();
    expect(await typedIn('Marks, of 2', 'Note, which')).toEqual(['1', 'Right method.']);
  });
});
