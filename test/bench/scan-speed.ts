// npm run bench -- scan-speed OTHER [SHEETS [FOLDER]]: scans one simulated PDF, in grey at 300 dpi, with the built checkout at
// OTHER and then with this one, and says whether they read the same. With FOLDER, the pages are kept there for next time.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

const runs = [other, '.'].map((checkout) => {
  const copy = join(dir, 'copy');
  cpSync(exam, copy, { recursive: true });
  const usage = markscheme(checkout, 'scan', copy, scans);
  const { pages } = JSON.parse(readFileSync(join(copy, 'scanned/pages.json'), 'utf8'));
  rmSync(copy, { recursive: true });
  return { checkout, pages, ...usage };
});
console.table(
  runs.map(({ checkout, pages, seconds, userCPUTime, systemCPUTime, maxRSS }) => ({
    checkout,
    'pages read': pages.filter(({ status }) => status === 'read').length,
    seconds: seconds.toFixed(2),
    'CPU seconds': ((userCPUTime + systemCPUTime) / 1e6).toFixed(2),
    MB: Math.round(maxRSS / 1024),
  })),
);
const [before, after] = runs.map(({ pages }) =>
  JSON.stringify(pages.map(({ id, readings }) => [id, readings])),
);
console.log(
  `${(runs[0].seconds / runs[1].seconds).toFixed(2)} times as fast, with ${before === after ? 'the same' : 'OTHER'} readings`,
);
if (!kept) rmSync(dir, { recursive: true });
