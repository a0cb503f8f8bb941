// npm run bench -- scan [DIGITS [SHEETS [FOLDER]]]: writes real digits into real answer sheets, degrades the pages, and scans
// them with the command line. DIGITS is the path of optdigits-orig.tra, or "mnist" for MNIST's test digits.
// With FOLDER, the pages are kept there and every misreading and check is listed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { markQuestion } from '../../src/core/marking/mark-question.js';
import { diskFolder } from '../../src/node/disk-folder.js';
import { answersOf } from '../../src/core/question/question.js';
import { degraded, DEVICES, fileFrom, randomFrom } from '../support/paper/degrade.js';
import { mnistDigits, optDigits } from '../support/paper/digits.js';
import { examIn, pdfOf } from '../support/paper/exam.js';
import { boxesOf } from '../support/students/boxes.js';
import { Rational } from '../support/students/rational.js';
import { writeScript } from '../support/students/script.js';

const [source = 'mnist', count = '40', kept] = process.argv.slice(2);
const digits = source === 'mnist' ? mnistDigits() : optDigits(source);
const random = randomFrom(1);
const pick = (items) => items[Math.floor(random() * items.length)];
/** With the answers that follow from them, this leaves about three quarters right. */
const SLIPS = 0.155;
/** The share of answers that are left out, and of students who write in pale pencil. */
const [BLANKS, PENCIL] = [0.1, 0.25];

/** A third of slips are named mistakes, a third change one digit, and a third are up to half out. */
function slip(answer, box, value) {
  const kind = pick(['named', 'digit', 'far']);
  const named = kind === 'named' && pick(answer.mistakes());
  if (named) return named.value.valueOf();
  if (kind !== 'digit') return value * (0.5 + random());
  const units = String(Math.round(Math.abs(value) * 10 ** box.places)).split('');
  const at = Math.floor(random() * units.length);
  units[at] = String((Number(units[at]) + 1 + Math.floor(random() * 9)) % 10);
  return (Math.sign(value) * Number(units.join(''))) / 10 ** box.places;
}

/** A student who works each part from the answers that they wrote before it. */
function answersTo(question, number) {
  const answers = new Map(answersOf(question).map((answer) => [answer.label, answer]));
  const instead = (box, { unrounded }) =>
    unrounded.isDefined && random() < SLIPS
      ? Rational.of(slip(answers.get(box.label), box, unrounded.float).toFixed(8))
      : undefined;
  return writeScript(question, boxesOf(question), { reuses: 'written', instead }).map(({ box, typed }) => {
    const guess = box.kind === 'choice' && random() < SLIPS && pick(answers.get(box.label).options).letter;
    return [`${number}${box.label}`, random() < BLANKS ? '' : guess || typed.replace('%', '')];
  });
}

const marksOf = (questions, answers) =>
  questions.flatMap((question, index) =>
    markQuestion(question, (label) => answers[`${index + 1}${label}`]).map((mark) => ({
      ...mark,
      label: `${index + 1}${mark.label}`,
    })),
  );

function markscheme(...args) {
  const usage =
    'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
  const start = performance.now();
  // Through a shell, since a child starts with its parent's peak of memory.
  const run = spawnSync(
    'sh',
    ['-c', '"$@" || exit', '-', process.execPath, '--import', usage, 'dist/cli/main.js', ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  if (run.status !== 0) throw new Error(run.stderr);
  return {
    ...run,
    seconds: (performance.now() - start) / 1000,
    ...JSON.parse(run.stderr.trim().split('\n').at(-1)),
  };
}

const dir = kept ?? mkdtempSync(join(tmpdir(), 'markscheme-'));
const out = join(dir, 'exam');
const recipients = Array.from({ length: Number(count) }, (_, index) => ({ id: `s${index + 1}` }));
const { layout, sheets } = await examIn(diskFolder(out), { names: ['class-test'], recipients });
const devices = Object.entries(DEVICES);
const rows = {};
const total = {};

for (const [index, [name, device]] of devices.entries()) {
  const own = sheets.filter((_, at) => at % devices.length === index);
  const written = new Map();
  const [files, whose] = [[], []];
  for (const [turn, sheet] of own.entries()) {
    const answers = Object.fromEntries(
      sheet.questions.flatMap((question, at) => answersTo(question, at + 1)),
    );
    // One person forms a digit in much the same way each time, so a shape that is misread is misread often.
    const habits = digits.map((shapes) => [pick(shapes), pick(shapes), pick(shapes)]);
    const inPen = device.threshold ? 0.9 : 0.6 + 0.35 * random();
    const darkness = turn % (1 / PENCIL) === 0 ? 0.25 + 0.2 * random() : inPen;
    written.set(sheet.id, answers);
    for (let page = 1; page <= layout.pages; page++) {
      const { paper } = await sheet.filled(page, answers, (digit) => pick(habits[digit]), random, darkness);
      const at = Math.floor(random() * (files.length + 1));
      whose.splice(at, 0, `${sheet.id} ${page}`);
      files.splice(at, 0, fileFrom(degraded(paper, device, random), device));
    }
  }
  const scans = join(dir, `scans-${index}`);
  mkdirSync(scans, { recursive: true });
  if (device.tilt || device.threshold)
    files.forEach((bytes, at) => writeFileSync(join(scans, `${at + 1}.${device.file}`), bytes));
  else writeFileSync(join(scans, 'all.pdf'), pdfOf(files));

  const { seconds, userCPUTime, systemCPUTime, maxRSS } = markscheme('scan', out, scans);
  const { scripts } = JSON.parse(markscheme('scan', out, '--json').stdout);
  const stored = JSON.parse(readFileSync(join(out, 'scanned/pages.json'), 'utf8')).pages.filter(({ place }) =>
    place.startsWith(scans),
  );
  const sums = {
    pages: files.length,
    unread: stored.filter(({ status }) => status !== 'read').length,
    misplaced: stored.filter(
      ({ status, place, sheet, page }) =>
        status === 'read' && whose[Number(/(\d+)(\.\w+)?$/.exec(place)[1]) - 1] !== `${sheet} ${page}`,
    ).length,
    seconds,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
  };
  const add = (key, amount) => (sums[key] = (sums[key] ?? 0) + Number(amount));
  for (const { id, questions } of own) {
    const read = scripts.find(({ sheet }) => sheet === id)?.answers ?? [];
    const truth = written.get(id);
    // The instructor puts right whatever is shown to them, and nothing else.
    const after = Object.fromEntries(
      read.map(({ label, reading, check }) => [label, check ? truth[label] : reading]),
    );
    const given = marksOf(questions, after);
    for (const [at, mark] of marksOf(questions, truth).entries()) {
      const answer = read.find(({ label }) => label === mark.label);
      if (mark.verdict === 'unmarked' || !answer) continue;
      const isMisread = answer.reading !== (truth[mark.label] ?? '');
      add('misread', isMisread);
      add('answers', 1);
      add('right', mark.verdict === 'correct');
      add('checked', answer.check && answer.reading !== '');
      add('blanks', answer.check && answer.reading === '');
      add('marks', mark.outOf.valueOf());
      add('wrong', Math.abs(mark.marks.valueOf() - given[at].marks.valueOf()));
      if (kept && (answer.check || isMisread))
        console.error(
          index,
          id,
          mark.label,
          truth[mark.label],
          answer.reading,
          answer.why ?? 'UNSEEN',
          mark.marks.equals(given[at].marks) ? '' : 'WRONG',
        );
    }
  }
  for (const [key, amount] of Object.entries(sums)) total[key] = (total[key] ?? 0) + amount;
  total.memory = Math.max(total.memory ?? 0, maxRSS);
  rows[name] = { ...sums, memory: maxRSS };
}

const percent = (part, whole, places = 1) => `${((100 * part) / whole).toFixed(places)}%`;
const shown = (sums) => ({
  pages: sums.pages,
  unread: sums.unread,
  misplaced: sums.misplaced,
  answers: sums.answers,
  right: percent(sums.right, sums.answers),
  misread: percent(sums.misread, sums.answers),
  'to check': percent(sums.checked, sums.answers),
  'blanks shown': percent(sums.blanks, sums.answers),
  'silently wrong': `${sums.wrong} of ${Math.round(sums.marks)}, ${percent(sums.wrong, sums.marks, 2)}`,
  's/page': (sums.seconds / sums.pages).toFixed(2),
  'CPU s/page': (sums.cpu / sums.pages).toFixed(2),
  MB: Math.round(sums.memory / 1024),
});
console.table(
  Object.fromEntries(Object.entries({ ...rows, all: total }).map(([name, sums]) => [name, shown(sums)])),
);
if (!kept) rmSync(dir, { recursive: true });
