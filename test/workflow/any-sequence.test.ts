import { expect, it } from 'vitest';
import { accepting, ignoring } from '../../src/class/issues/remedies.js';
import { keyOf, MISTYPED, modelOf, STUDENTS } from '../support/class-model.js';
import { issuedClass } from '../support/memory-class.js';

const [SEEDS, STEPS] = [Number(process.env.SEEDS ?? 8), 16];
const ANSWERS = { '1a': ['0.667', '0.1'], '1b': ['Yes', 'No'] };

const timeAt = (hour) => new Date(Date.UTC(2026, 10, 2, hour)).toISOString().slice(0, 16).replace('T', ' ');
const rounded = (number) => Math.round(number * 1e4) / 1e4;

function textOf({ name, columns, rows }, isTimed) {
  // The remark keeps one file from being an exact copy of another.
  const header = [...(isTimed ? ['Timestamp'] : []), 'student', ...columns, 'remark'];
  const lines = rows.map(({ student, hour, cells }) => [
    ...(isTimed ? [timeAt(hour)] : []),
    student,
    ...columns.map((label) => cells[label] ?? ''),
    name,
  ]);
  return [header, ...lines].map((cells) => `${cells.join()}\n`).join('');
}

/** Does things at random to a class, and keeps what the model needs to know of them. */
function instructor(here, seed) {
  let [state, clock, files, steps] = [seed * 7919 + 1, 1, [], []];
  const pick = (items) => items[(state = (state * 48_271) % 2_147_483_647) % items.length];
  const isTimed = seed % 3 > 0;
  const model = () =>
    modelOf(
      files,
      steps.map(({ meaning }) => meaning),
    );
  const orNull = (value) => pick([value, value, null]);

  function rowFor(columns, student = pick([...STUDENTS, ...STUDENTS, ...STUDENTS, MISTYPED, 'zz99'])) {
    const labels = pick([columns, columns, [pick(columns)]]);
    const cells = Object.fromEntries(labels.map((label) => [label, pick(ANSWERS[label])]));
    // Odd hours, so that none is the minute of a deadline.
    return { student, columns, cells, hour: isTimed ? (clock += 4) : undefined };
  }
  const send = (file, options) => here.grade({ [`${file.name}.csv`]: textOf(file, isTimed) }, options);
  async function decide(decision, meaning = decision) {
    await here.decide(decision);
    steps.push({ meaning, step: JSON.parse(here.read('decisions.jsonl').trim().split('\n').at(-1)).step });
  }

  async function newFile() {
    const columns = pick([['1a', '1b'], ['1a', '1b'], ['1a'], ['1b']]);
    const rows = Array.from({ length: pick([2, 3, 4]) }, () => rowFor(columns));
    files.push({ name: `f${state}x`, columns, rows, kept: [] });
    await send(files.at(-1));
  }
  async function correct() {
    const file = pick(files);
    if (!file) return;
    const [row, label] = [pick(file.rows), pick(file.columns)];
    const changed = { ...row, cells: { ...row.cells, [label]: pick(ANSWERS[label]) } };
    file.rows = [...file.rows.map((each) => (each === row ? changed : each)), rowFor(file.columns)];
    await send(file);
  }
  async function dropStudent() {
    const [file, student] = [pick(files), pick(['a', 'b'])];
    const ignored = steps.flatMap(({ meaning }) => (meaning.kind === 'ignore' ? meaning.row : []));
    const lost = file?.rows.filter((row) => row.student === student && !ignored.includes(keyOf(row))) ?? [];
    if (lost.length === 0) return;
    file.rows = [...file.rows.filter((row) => row.student !== student), rowFor(file.columns, 'c')];
    await expect(send(file)).rejects.toThrow(`lacks answers from "${student}"`);
    const lacking = pick(['add', 'replace']);
    if (lacking === 'add') file.kept.push(...lost);
    await send(file, { lacking });
  }
  function withdraw() {
    const file = pick(files);
    files = files.filter((each) => each !== file);
    for (const path of here.files.keys())
      if (path.startsWith(`received/${file?.name}`)) here.files.delete(path);
  }
  async function mark() {
    const { student, writing: saw } = pick(model());
    const value = orNull({ marks: pick(['0', '2', '3']), note: '', saw });
    if (saw !== undefined) await decide({ kind: 'mark', student, label: '1b', value });
  }
  async function chooseAttempt() {
    const { student, worse: [row] = [] } = model().find(({ worse }) => worse.length > 0) ?? {};
    if (!row) return;
    const { issues } = await here.overview();
    const issue = issues.find(({ code, students }) => code === 'lower-attempt' && students[0] === student);
    const kind = pick(['count', 'ignore']);
    await decide((kind === 'count' ? accepting : ignoring)(issue), { kind, row: keyOf(row), value: true });
  }
  function setDeadline() {
    const hour = pick([8, 20, 40]);
    const value = orNull({ due: timeAt(hour), latePenalty: '10%', zone: 'America/New_York' });
    return decide({ kind: 'deadline', value }, { kind: 'deadline', value: value && { hour } });
  }
  async function undo() {
    const { step } = pick(steps) ?? {};
    if (!step) return;
    steps = steps.filter((each) => each.step !== step);
    await (pick([true, false])
      ? here.grade({}, { undo: [step] })
      : here.decide({ kind: 'undo', steps: [step] }));
  }
  const voidPart = () =>
    decide({
      kind: 'void',
      student: pick(['*', ...STUDENTS]),
      label: pick(['1a', '1b', '1b']),
      value: orNull({ note: '' }),
    });
  const adjust = () =>
    decide({
      kind: 'adjust',
      student: pick(STUDENTS),
      id: pick(['x', 'y']),
      value: orNull({ amount: pick(['-1', '+1']), note: '' }),
    });
  const excuse = () => decide({ kind: 'excuse', student: pick(STUDENTS), value: orNull({ note: '' }) });

  const onFiles = [newFile, newFile, correct, correct, dropStudent, withdraw];
  const decisions = [
    mark,
    mark,
    mark,
    mark,
    chooseAttempt,
    chooseAttempt,
    voidPart,
    adjust,
    excuse,
    setDeadline,
  ];
  return { model, pick, newFile, act: () => pick([...onFiles, ...decisions, undo, undo])() };
}

it.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'after any files and decisions, both faces give what the rules do, and no held total goes out: seed %i',
  async (seed) => {
    const here = await issuedClass(STUDENTS);
    const { model, pick, newFile, act } = instructor(here, seed);
    for (let step = 0; step < STEPS; step++) {
      await (step < 2 ? newFile() : act());
      const [expected, provisional] = [model(), pick([false, false, true])];
      const standings = expected.map(({ student, status, total }) => [student, status, total]);

      const { entries } = await here.overview();
      const shown = entries.map(({ student, status, script }) => [
        student.id,
        status,
        script && status !== 'excused' ? Number(script.total) : undefined,
      ]);
      expect(shown, `the studio, at step ${step}`).toEqual(standings);

      const { statuses, totals, gradebook } = await here.grade({}, { provisional });
      const graded = STUDENTS.map((id) => [
        id,
        statuses[id],
        statuses[id] === 'excused' ? undefined : totals[id],
      ]);
      expect(graded, `grade, at step ${step}`).toEqual(standings);

      // A total is scaled up to make up for answers that are void for that student alone.
      const released = expected
        .filter(({ status, isProvisional }) => status === 'settled' || (provisional && isProvisional))
        .map(({ student, total, outOf, paperOutOf }) => [student, rounded((total * paperOutOf) / outOf)]);
      const canvas = here.read('results/canvas.csv').trim().split('\n').slice(2);
      expect(Object.entries(gradebook)).toEqual(released);
      expect(canvas.map((row) => [row.split(',')[0], Number(row.split(',').at(-1))])).toEqual(released);
    }
  },
);
