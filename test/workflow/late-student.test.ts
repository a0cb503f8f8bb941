import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { todaysProblem } from '../../src/node/todays-problems.js';
import { loadDefinition } from '../../src/core/problem/load.js';
import { bank } from '../support/bank.js';
import { memoryClass } from '../support/memory-class.js';

const stored = (name) =>
  readFileSync(new URL(`../fixtures/format-1/records/${name}.json`, import.meta.url), 'utf8');

function folderOf(name) {
  const here = memoryClass();
  here.write('record.json', stored(name));
  const add = (names, options = {}) =>
    here.issue([], { bank, names, recipients: 2, seed: undefined, exam: false, ...options });
  return { ...here, add, before: JSON.parse(stored(name)) };
}

describe('a folder that the first release issued from the bundled bank', () => {
  it.each([
    ['class-test', ['class-test']],
    ['problems', ['review-budget', 'message-filter']],
  ])('takes a late student from the same command: %s', async (name, names) => {
    const { add, before } = folderOf(name);
    const { record, added } = await add(names);
    expect([added, record.sheets[0]]).toEqual([1, before.sheets[0]]);
    expect(record).toMatchObject({ format: 3, heading: before.heading, questions: before.questions });
    expect(record.problems).toEqual(before.problems);
    expect(record.heading.conventions).toBeUndefined();
  });

  it.each([
    ['class-test', ['first-worksheet']],
    ['class-test', ['class-test', 'message-filter']],
    ['problems', ['message-filter', 'review-budget']],
    ['problems', ['review-budget']],
  ])('refuses another command: %s, with %j', async (name, names) => {
    await expect(folderOf(name).add(names)).rejects.toThrow(/holds different questions/);
  });

  it('keeps its marks under --rekey, though a part has been weighted anew', async () => {
    const { grade, before } = folderOf('class-test');
    const rekey = (id, record) => todaysProblem(id, record, '.', []);
    const { tp, fp } = before.sheets[0].questions[0].values;
    // The sheet offered 1 mark for the precision in either-way-round.
    const csv = `sheet,1b\n${before.sheets[0].id},${tp}/${Number(tp) + Number(fp)}\n`;
    const { totals, said } = await grade({ 'a.csv': csv }, { rekey });
    expect([Object.values(totals), said]).toEqual([[1], expect.stringContaining('--rekey changed nothing')]);
  });

  it("refuses the user's own problem in place of a bundled one", async () => {
    const text = `${bank.open('message-filter').file.text}# mine\n`;
    const mine = loadDefinition('message-filter', { path: 'mine/message-filter.yaml', text });
    const overlaid = { ...bank, open: (name) => (name === mine.id ? mine : bank.open(name)) };
    await expect(folderOf('problems').add(['review-budget', mine.id], { bank: overlaid })).rejects.toThrow(
      /has been edited/,
    );
  });
});

describe('a folder with conventions', () => {
  it('marks the cells and places that it printed', async () => {
    const { grade, before } = folderOf('conventions');
    const { tp, fp, fn } = before.sheets[0].questions[0].values;
    // Part a of other-class is a table of precision and recall.
    const [precision, recall] = [fp, fn].map((errors) => (tp / (+tp + +errors)).toFixed(2));
    const { caught, flagged } = before.sheets[0].questions[1].values;
    const csv = `sheet,1a.1,1a.2,2a.2\n${before.sheets[0].id},${precision},${recall},${flagged - caught}\n`;
    expect(Object.values((await grade({ 'a.csv': csv })).totals)).toEqual([3]);
  });

  it('keeps them for a late student, and refuses others', async () => {
    const names = ['other-class', 'card-fraud'];
    const { add, before, holding } = folderOf('conventions');
    await expect(add(names, { conventions: { decimals: 4 } })).rejects.toThrow(/other conventions/);
    const { record } = await add(names);
    expect(record.heading.conventions).toEqual(before.heading.conventions);
    expect(holding('| System: Fraud |')).toHaveLength(4);
  });
});
