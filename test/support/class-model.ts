// The rules of the class side, as plainly as they can be put, for the paper of memory-class.ts: 1a is 0.667, for
// 1 mark, and 1b is written, for 3. It shares no code with the product.

export const STUDENTS = ['a', 'b', 'c'];
/** Nobody's id, but near enough to that of "c" to hold them. */
export const MISTYPED = 'cc';

export const keyOf = ({ student, hour, cells }) => JSON.stringify([student, hour, cells['1a'], cells['1b']]);

/** `rows` are in the order of reading, and `decisions` are those that have not been undone. */
function standingOf(student, rows, decisions) {
  const last = (kind, subject = {}) =>
    decisions.findLast(
      (each) => each.kind === kind && Object.entries(subject).every(([key, value]) => each[key] === value),
    )?.value;
  const isVoid = (label) =>
    Boolean(last('void', { student, label }) ?? last('void', { student: '*', label }));
  const [mark, dueHour] = [last('mark', { student }), last('deadline')?.hour];
  const adjusted = ['x', 'y'].reduce(
    (sum, id) => sum + Number(last('adjust', { student, id })?.amount ?? 0),
    0,
  );
  const outOf = (isVoid('1a') ? 0 : 1) + (isVoid('1b') ? 0 : 3);
  const forAll = (label, marks) => (last('void', { student: '*', label }) ? 0 : marks);

  // A change to a total is in marks of the whole paper.
  const change = outOf && (adjusted * outOf) / (forAll('1a', 1) + forAll('1b', 3));

  const answerIn = (used, label) => used.findLast(({ cells }) => cells[label])?.cells[label] ?? '';
  const isMarked = (used) => mark?.saw === answerIn(used, '1b');
  function totalOf(used, countsWriting = true) {
    const earned =
      (!isVoid('1a') && answerIn(used, '1a') === '0.667' ? 1 : 0) +
      (!isVoid('1b') && countsWriting && isMarked(used) ? Number(mark.marks) : 0);
    const days = Math.max(0, ...used.map(({ hour }) => Math.ceil((hour - dueHour) / 24) || 0));
    const tenths = 10 * (earned + change) - earned * Math.min(days, 10);
    return Math.max(0, Math.min(outOf, tenths / 10));
  }

  let [used, worse] = [[], []];
  for (const row of rows.filter((each) => each.student === student)) {
    if (last('ignore', { row: keyOf(row) })) continue;
    const next = [...used, row];
    // Nobody can say whether new writing is worse until it is marked.
    const isSame = answerIn(used, '1b') === answerIn(next, '1b');
    if (
      used.length > 0 &&
      totalOf(next, isSame) < totalOf(used, isSame) &&
      !last('count', { row: keyOf(row) })
    )
      worse.push(row);
    else {
      used = next;
      worse = worse.filter(({ cells }) => ['1a', '1b'].some((label) => cells[label] && !row.cells[label]));
    }
  }

  const isIn = used.length > 0;
  const waitsForMarks = isIn && !isVoid('1b') && !isMarked(used);
  const isInDoubt =
    worse.length > 0 ||
    (student === 'c' && rows.some((row) => row.student === MISTYPED)) ||
    (isIn && !isVoid('1a') && !used.some(({ columns }) => columns.includes('1a'))) ||
    (isIn && dueHour !== undefined && used.every(({ hour }) => hour === undefined));
  const isExcused = last('excuse', { student }) || outOf === 0;
  const status = isExcused ? 'excused' : isInDoubt || waitsForMarks ? 'held' : isIn ? 'settled' : 'absent';
  return {
    student,
    status,
    outOf,
    paperOutOf: forAll('1a', 1) + forAll('1b', 3),
    total: isIn && !isExcused ? totalOf(used) : undefined,
    isProvisional: status === 'held' && !isInDoubt,
    writing: isIn ? answerIn(used, '1b') : undefined,
    worse: isExcused ? [] : worse,
  };
}

/** Each file has its `rows`, and those that were `kept` from its earlier versions. */
export function modelOf(files, decisions) {
  const rows = files
    .flatMap(({ kept, rows: own }) => [...kept, ...own])
    .filter((row, at, all) => all.findIndex((other) => keyOf(other) === keyOf(row)) === at)
    .toSorted((a, b) => (a.hour ?? 0) - (b.hour ?? 0));
  return STUDENTS.map((student) => standingOf(student, rows, decisions));
}
