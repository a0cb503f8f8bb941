// npm run bench -- scan-speed OTHER [SHEETS [FOLDER]]: scans one simulated PDF, in grey at 300 dpi, with the built checkout at
// OTHER and then with this one, and says whether they read the same: at the command line, then in the studio in Chromium.
// With FOLDER, the pages are kept there for next time. CHROMIUM names another browser.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync, zipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { answersByLabel } from '../../src/class/intake/scan/asked.js';
import { keyOf } from '../../src/core/question/key.js';
import { diskFolder } from '../../src/node/disk-folder.js';
import { problemsOf, questionsOf } from '../../src/paper/sheets/issued.js';
import { readRecord } from '../../src/workflow/record-file.js';
import { readLayout } from '../../src/workflow/scan/scans.js';
import { degraded, DEVICES, jpegFile, randomFrom } from '../support/paper/degrade.js';
import { mnistDigits } from '../support/paper/digits.js';
import { pdfOf, printed } from '../support/paper/exam.js';
import { penOn } from '../support/paper/write.js';

const [other, count = '8', kept] = process.argv.slice(2);
const dir = kept ?? mkdtempSync(join(tmpdir(), 'markscheme-'));
const [exam, scans] = [join(dir, 'exam'), join(dir, 'scans.pdf')];

function markscheme(checkout, ...args) {
  const usage =
    'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
  const start = performance.now();
  // Through a shell, since a child starts with its parent's peak of memory.
  const command = [process.execPath, '--import', usage, join(checkout, 'dist/cli/main.js'), ...args];
  const run = spawnSync('sh', ['-c', '"$@" || exit', '-', ...command], { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(run.stderr);
  return { seconds: (performance.now() - start) / 1000, ...JSON.parse(run.stderr.trim().split('\n').at(-1)) };
}

if (!existsSync(scans)) {
  mkdirSync(dir, { recursive: true });
  const roster = join(dir, 'roster.csv');
  writeFileSync(roster, ['id', ...Array.from({ length: Number(count) }, (_, at) => `s${at + 1}`)].join('\n'));
  // The older of the two issues the paper, since both can open its folder.
  const options = '--exam --answer-sheet --format pdf --seed paper'.split(' ');
  markscheme(other, 'generate', 'class-test', ...options, '--roster', roster, '--out', exam);
  const [record, layout] = [await readRecord(diskFolder(exam)), await readLayout(diskFolder(exam))];
  const [digits, random, problems, pages] = [mnistDigits(2000), randomFrom(1), problemsOf(record), []];
  const hand = (digit) => digits[digit][Math.floor(random() * digits[digit].length)];
  for (const sheet of record.sheets) {
    const answers = answersByLabel(questionsOf(sheet, problems));
    for (let page = 1; page <= layout.pages; page++) {
      const paper = await printed(readFileSync(join(exam, `answer-sheets/${sheet.student.id}.pdf`)), page);
      const pen = penOn(paper, layout, random);
      for (const place of layout.answers.filter((each) => each.page === page)) {
        const answer = answers.get(place.label);
        pen.answer(
          place,
          answer.kind === 'written' ? 'words' : keyOf(answer).replace('%', '').replace('−', '-'),
          hand,
        );
      }
      pages.push(jpegFile(degraded(paper, DEVICES['grey scanner, 300 dpi'], random)));
    }
  }
  writeFileSync(scans, pdfOf(pages));
}

function atCommandLine(checkout) {
  const copy = join(dir, 'copy');
  cpSync(exam, copy, { recursive: true });
  const { seconds, userCPUTime, systemCPUTime, maxRSS } = markscheme(checkout, 'scan', copy, scans);
  const stack = readFileSync(join(copy, 'scanned/pages.json'));
  rmSync(copy, { recursive: true });
  const processor = ((userCPUTime + systemCPUTime) / 1e6).toFixed(2);
  return { stack, seconds, usage: { 'CPU seconds': processor, MB: Math.round(maxRSS / 1024) } };
}

/** From dropping the file in until the screen gives its tally. */
async function inStudio(checkout) {
  const [page, zip] = [join(dir, 'studio.html'), join(dir, 'exam.zip')];
  markscheme(checkout, 'studio', '--out', page);
  const paths = readdirSync(exam, { recursive: true }).filter((path) => statSync(join(exam, path)).isFile());
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(exam, path))]))),
  );
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL(page).href);
  await tab.getByLabel('Open a class zip').setInputFiles(zip);
  await tab.getByRole('link', { name: 'Scan the answer sheets' }).first().click();
  await tab.getByText('scanned so far').waitFor();
  const start = performance.now();
  await tab.getByLabel('Drop in scans').setInputFiles(scans);
  await tab.getByText('Pages in the last scan').waitFor({ timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  const [download] = await Promise.all([
    tab.waitForEvent('download'),
    tab.getByRole('button', { name: 'Save as a zip' }).click(),
  ]);
  const saved = unzipSync(readFileSync(await download.path()));
  await browser.close();
  rmSync(page);
  return { stack: Buffer.from(saved['exam/scanned/pages.json']), seconds };
}

const readings = new Set();
for (const [face, timed] of Object.entries({
  'At the command line': atCommandLine,
  'In the studio': inStudio,
})) {
  const rows = [];
  for (const checkout of [other, '.']) {
    const { stack, seconds, usage } = await timed(checkout);
    const { pages } = JSON.parse(stack);
    readings.add(JSON.stringify(pages.map((page) => [page.id, page.readings])));
    const { length } = pages.filter(({ status }) => status === 'read');
    rows.push({ checkout, 'pages read': length, seconds: seconds.toFixed(2), ...usage });
  }
  console.table(rows);
  const ratio = (rows[0].seconds / rows[1].seconds).toFixed(2);
  console.log(`${face}: ${ratio} times as fast, with ${readings.size === 1 ? 'the same' : 'OTHER'} readings`);
}
if (!kept) rmSync(dir, { recursive: true });
