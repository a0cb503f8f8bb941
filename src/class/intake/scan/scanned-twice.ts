import { STUDENT } from '../responses/submission.js';
import { type Reading, readAs } from './reading.js';
import { type ReadPage, type Stack, twinOf, unread, withPage } from './stack.js';

const count = ({ readings }: ReadPage, test: (reading: Reading) => boolean): number =>
  Object.values(readings).filter(test).length;
const filled = (page: ReadPage): number =>
  count(page, (each) => readAs(each) !== '' || each.flaw === 'unseen');
const flawed = (page: ReadPage): number => count(page, (each) => each.flaw !== undefined);

function differences(a: ReadPage, b: ReadPage): string[] {
  return Object.entries(a.readings).flatMap(([label, own]) => {
    const other = b.readings[label];
    if (!other || own.flaw === 'unseen' || other.flaw === 'unseen') return [];
    return readAs(own) === readAs(other) && (own.flaw === 'corrected') === (other.flaw === 'corrected')
      ? []
      : [label];
  });
}

function doubting(page: ReadPage, labels: readonly string[]): ReadPage {
  const readings = Object.entries(page.readings).map(([label, reading]): [string, Reading] => [
    label,
    labels.includes(label) ? { ...reading, flaw: reading.flaw ?? 'differs' } : reading,
  ]);
  return { ...page, readings: Object.fromEntries(readings) };
}

/** Whether a scan in black and white may simply have lost the pencil that one in grey shows. */
function mayMiss({ isGrey, readings }: ReadPage, other: ReadPage, label: string): boolean {
  const reading = readings[label];
  if (isGrey || !other.isGrey || !reading) return false;
  return readAs(reading) === '' || (reading.flaw !== undefined && label !== STUDENT);
}

/**
 * Adds a page that has been read. Of two scans of one page, one in grey counts before one that is not; then one that
 * someone has begun to check; then the clearer. Whatever they disagree on needs a check, and two that disagree widely
 * are not the same piece of paper. `checksOn` gives what a person has said of a page's answers, by label.
 */
export function withRead(
  stack: Stack,
  page: ReadPage,
  checksOn: (page: ReadPage) => ReadonlyMap<string, string>,
): Stack {
  const twin = twinOf(stack, page);
  if (!twin) return withPage(stack, page);
  const differing = differences(twin, page);
  if (twin.id === page.id) {
    const disputed = Object.keys(twin.readings).filter((label) => twin.readings[label]?.flaw === 'differs');
    return withPage(stack, doubting(page, [...differing, ...disputed]));
  }

  const unexplained = differing.filter((label) => !mayMiss(twin, page, label) && !mayMiss(page, twin, label));
  const isAnother =
    filled(twin) > 0 &&
    filled(page) > 0 &&
    (unexplained.includes(STUDENT) || unexplained.length > Math.max(1, filled(twin) / 3));
  if (isAnother) {
    // A page's own code is surer than a person's reading of it.
    const [kept, other] = twin.isAssigned ? [page, twin] : [doubting(twin, differing), page];
    const why = `it would be page ${page.page} of sheet ${page.sheet}, but has other writing than ${kept.place}, which counts`;
    return withPage(withPage(stack, kept), unread(other, 'unidentified', why));
  }

  const checks = checksOn(twin);
  const merits = (each: ReadPage): number[] =>
    [filled(each) > 0, each.isGrey ?? false, each === twin && checks.size > 0, -flawed(each)].map(Number);
  const [own, others] = [merits(page), merits(twin)];
  const lead = own.map((merit, index) => merit - (others[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
  const [kept, other] = lead > 0 ? [page, twin] : [twin, page];
  // A check is of one picture, so it lapses with that, and is asked for again unless the new reading agrees with it.
  const lapsed = Object.entries(lead > 0 ? page.readings : {}).flatMap(([label, reading]) =>
    checks.has(label) && checks.get(label) !== readAs(reading) ? label : [],
  );
  const doubted = filled(other) > 0 ? [...differing, ...lapsed] : lapsed;
  return withPage(
    withPage(stack, doubting(kept, doubted)),
    unread(other, 'duplicate', `${kept.place} is the same page`),
  );
}
