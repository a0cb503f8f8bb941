import { sampleResponses, sampleRoster } from '../../../class/sample/sample-class.js';
import { bytesOf } from '../../../workflow/folder/folder.js';
import { generate } from '../../../workflow/generate/generate.js';
import { grade } from '../../../workflow/grade/grade.js';
import { inputFile } from '../../../workflow/input.js';
import { readRoster } from '../../../workflow/table-file.js';
import type { Context } from './context.js';

/** Makes a class with made-up answers, and marks it. */
export async function sampleClass({ folder, tools, bank }: Context): Promise<void> {
  const { students } = await readRoster(inputFile('roster.csv', bytesOf(sampleRoster())));
  const { record } = await generate(folder, tools, {
    bank,
    names: ['first-worksheet'],
    recipients: students,
    formats: ['html'],
    practice: true,
    seed: 'sample',
  });
  await grade(folder, tools, {
    files: [inputFile('sample-responses.csv', bytesOf(sampleResponses(record)))],
  });
}
