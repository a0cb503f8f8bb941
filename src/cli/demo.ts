// What `npm start` runs: a sample class from roster to results, through the commands that an instructor uses.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sampleMarks, sampleResponses, sampleRoster } from '../class/sample/sample-class.js';
import { diskFolder } from '../node/disk-folder.js';
import { writeWhole } from '../node/files.js';
import { nodeTools } from '../node/job-tools.js';
import { previewMarks } from '../workflow/grade/grade.js';
import { readRecord } from '../workflow/record-file.js';
import { run } from './program.js';
import { columns, print, say } from './terminal.js';

const OUT = 'out';
const ROSTER = join(OUT, 'sample-roster.csv');
const RESPONSES = join(OUT, 'sample-responses.csv');

const WORTH_OPENING = [
  ['studio.html', 'the studio, where all of this is done with no terminal'],
  ['sheets/s02.html', 'a sheet to hand out; each student has different numbers'],
  ['solutions/s02.html', 'its worked solutions and mark scheme'],
  ['results/feedback/s02.html', 'that student’s marks: a slip, followed through'],
  ['results/report.html', 'how the class did, and what it misunderstood'],
  ['results/marks.xlsx', 'the marks; moodle.csv and canvas.csv are beside it'],
  ['sheets/practice.html', 'a page for practice, which marks answers as they are typed'],
] as const;

async function succeeds(...args: readonly string[]): Promise<boolean> {
  print(`\n$ markscheme ${args.join(' ')}`);
  return (await run(args)) === 0;
}

async function demo(): Promise<number> {
  writeWhole(ROSTER, sampleRoster());
  if (
    !(await succeeds(
      'generate',
      'first-worksheet',
      '--roster',
      ROSTER,
      '--practice',
      '--seed',
      'sample',
      '--out',
      OUT,
    ))
  ) {
    say(`The sample class needs the folder "${OUT}" to itself; move or delete it, and run this again.`);
    return 1;
  }
  writeWhole(RESPONSES, sampleResponses(await readRecord(diskFolder(OUT))));
  print(`\nMade-up answers to those sheets, some right and some wrong, are in ${RESPONSES}.`);
  if (!(await succeeds('grade', OUT, RESPONSES))) return 1;
  const overrides = join(OUT, 'overrides.csv');
  if (!existsSync(overrides)) {
    writeWhole(overrides, sampleMarks(await previewMarks(diskFolder(OUT), nodeTools(), { files: [] })));
    print(`\nMade-up marks for the answers that need a person are in ${overrides}.`);
    if (!(await succeeds('grade', OUT))) return 1;
  }
  if (!(await succeeds('studio', '--out', join(OUT, 'studio.html')))) return 1;
  const files = WORTH_OPENING.map(([path, what]) => [join(OUT, path), what]);
  print(`\nOpen these:\n${columns(files, '  ')}`);
  return 0;
}

process.exitCode = await demo();
