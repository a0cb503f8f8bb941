import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { marksOf, questionOf } from '../../support/problems.js';

const page = readFileSync(new URL('../../../docs/marking.md', import.meta.url), 'utf8');
const question = questionOf(/```yaml\n([^`]*)```/.exec(page)[1]);
const rows = [...page.matchAll(/^\| (`[a-e][.\d]*: .*) \| `([a-z-]+)` \| (.*) \|$/gm)].map((row) =>
  row.slice(1),
);

describe('the examples in docs/marking.md', () => {
  it('are all found', () => {
    const tables = page.split('| Answers | Verdict | Why |\n').slice(1);
    expect(rows).toHaveLength(tables.flatMap((table) => table.split('\n\n')[0].split('\n').slice(1)).length);
  });

  it.each(rows)('%s is %s', (script, verdict, why) => {
    const answers = [...script.matchAll(/`(.+?): (.+?)`/g)].map((answer) => answer.slice(1));
    const mark = marksOf(question, Object.fromEntries(answers))[answers.at(-1)[0]];
    const mistake = /^`([a-z-]+)`/.exec(why)?.[1];
    expect(mark).toMatchObject(mistake ? { verdict, mistake } : { verdict });
  });
});
