import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { wholeBankPage } from '../../support/cli.js';
import { addressOf, button, newTab } from '../browser.js';

export const studioFile = () => wholeBankPage('studio');

/** The studio's first screen, from disk, in a profile of its own. The test fails on any error or request. */
export async function studioTab(options = {}) {
  const tab = await newTab({ viewport: { width: 1360, height: 860 }, ...options });
  tab.setDefaultTimeout(60_000);
  await tab.goto(addressOf(studioFile()));
  return tab;
}

export const link = (scope, name) => scope.getByRole('link', { name }).first();
export const heading = (tab, name) => tab.getByRole('heading', { level: 1, name }).waitFor();
export const goTo = (tab, screen) => link(tab.getByRole('navigation', { name: 'Main' }), screen).click();

/** Gives files, as `{ name: contents }`, to the drop zone with this label. */
export function drop(tab, label, files) {
  const chosen = Object.entries(files).map(([name, contents]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(contents),
  }));
  return tab.getByLabel(label).and(tab.locator('[type=file]')).setInputFiles(chosen);
}

/** Presses a control, and gives the file that it saves. */
export async function saved(tab, control) {
  const [download] = await Promise.all([tab.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function openSample(tab) {
  await button(tab, 'Explore the sample class').click();
  await heading(tab, 'Hand out the sheets');
}

/** Every file in a folder and those below it, as `{ path: bytes }`. */
export function filesBelow(dir) {
  const paths = readdirSync(dir, { recursive: true }).filter((path) => statSync(join(dir, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path))]));
}

/** From the first screen, opens a class folder that is on disk, by way of a zip. */
export async function openClass(tab, dir, name = 'class') {
  await drop(tab, 'Open a class zip', { [`${name}.zip`]: zipSync(filesBelow(dir), { level: 0 }) });
  await heading(tab, 'Hand out the sheets');
}

/** Unpacks a zip that the studio saved into `dir`, without the folder that it is wrapped in. */
export function unpack(bytes, dir) {
  for (const [path, contents] of Object.entries(unzipSync(bytes))) {
    const file = join(dir, ...path.split('/').slice(1));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, contents);
  }
}

/** Saves the open class as a zip, and unpacks it as the class folder `dir`. */
export async function saveClass(tab, dir) {
  unpack((await saved(tab, button(tab, 'Save as a zip'))).bytes, dir);
}

/** A roster of Student 1 to Student N, whose ids are s01 and so on. */
export function rosterOf(count) {
  const rows = Array.from(
    { length: count },
    (_, index) => `s${String(index + 1).padStart(2, '0')},Student ${index + 1}`,
  );
  return ['student,name', ...rows, ''].join('\n');
}

/** Goes from the first screen to the last step of Set, with these problems, by title, and this roster. */
export async function draftPaper(tab, titles, purpose, roster) {
  await link(tab, 'Set a new paper').click();
  for (const title of titles) await button(tab, `Add ${title}`).click();
  await link(tab, 'Next: the students').click();
  await tab.getByRole('radio', { name: new RegExp(`^${purpose}`) }).check();
  if (roster) await drop(tab, 'Drop in your roster', { 'class.csv': roster });
  if (roster) await button(tab, 'Remove the roster').waitFor();
  await link(tab, 'Make the files').click();
}

/** From the last step of Set, makes the sheets in the browser, in only these formats. */
export async function makeSheets(tab, formats = ['Web pages']) {
  await tab.getByRole('radio', { name: 'In this browser' }).check();
  for (const name of ['PDF', 'Web pages', 'Word'])
    await tab.getByRole('checkbox', { name: new RegExp(`^${name}`) }).setChecked(formats.includes(name));
  await button(tab, /^Make [\d,]+ sheet/).click();
}
