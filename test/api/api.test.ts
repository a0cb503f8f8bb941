import { describe, expect, it } from 'vitest';
import * as api from '../../src/index.js';
import { workspace } from '../support/cli.js';

const { check, exportPool, generate, grade, InputError, loadBank, render, solve, validate } = api;
const bank = loadBank();

describe('the library', () => {
  it('exports these and nothing more', () => {
    expect(Object.keys(api).sort().join(' ')).toBe(
      'InputError check exportPool generate grade loadBank render solve validate',
    );
  });

  it('issues and renders what the command line does', async () => {
    const here = workspace();
    here.run(
      'generate',
      'card-fraud',
      '--count',
      '2',
      '--seed',
      's',
      '--title',
      'Exercise sheet',
      '--out',
      'o',
    );
    const { record, sheets } = generate(bank, ['card-fraud'], { count: 2, seed: 's' });
    expect(record).toBe(here.read('o/record.json'));
    const { files } = await render(record);
    expect(files[`solutions/${sheets[1].id}.html`]).toBe(here.read(`o/solutions/${sheets[1].id}.html`));
  });

  it('marks by student or by code, from a bank that has been through JSON', () => {
    const copy = JSON.parse(JSON.stringify(bank));
    const { record, sheets } = generate(copy, ['message-filter'], {
      students: [{ id: '0429' }],
      practice: true,
      seed: 's',
    });
    const { tp, fp } = JSON.parse(record).sheets[0].questions[0].values;
    const precision = `${tp}/(${tp}+${fp})`;
    const { results, warnings } = grade(record, [
      { student: '0429', answers: { '1b': precision } },
      { student: 'nobody', answers: { '1b': precision } },
    ]);
    expect(results).toMatchObject([{ student: '0429', sheet: sheets[0].id, marks: 2, outOf: 8 }]);
    expect(warnings).toEqual([expect.stringContaining('response 2')]);
    expect(check(copy, sheets[0].codes[0], { b: precision }).marks).toBe(2);
  });

  it('solves, validates and exports', () => {
    expect(solve('f1(precision=0.9, recall=0.1)').value).toBe('0.180');
    expect(validate(bank, 'nothing').errors).toEqual([expect.stringContaining('no problem or paper')]);
    const { bytes } = exportPool(bank, ['message-filter'], { to: 'moodle', count: 2 });
    expect(new TextDecoder().decode(bytes).match(/type="cloze"/g)).toHaveLength(2);
    const seeded = exportPool(bank, ['message-filter'], { to: 'moodle', count: 1, seed: 's' });
    expect(seeded.warnings).toContainEqual(expect.stringContaining('--seed'));
  });

  it.each([
    { students: [{ id: 'a' }, { id: 'A' }] },
    { students: [{ id: '' }] },
    { count: 0 },
    { count: 1, students: [] },
  ])('refuses %j', (options) => {
    expect(() => generate(bank, ['message-filter'], options)).toThrow(InputError);
  });
});
