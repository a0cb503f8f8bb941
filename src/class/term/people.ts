import { quoted } from '../../core/message/phrase.js';
import type { Student } from '../../paper/sheets/record.js';
import { groupedBy } from '../grouped-by.js';
import { naturalOrder } from '../natural-order.js';
import { withoutZeros } from '../students/directory.js';
import { comparable, UNIQUE_DETAILS } from '../students/identity.js';
import type { ClassResult } from './class-result.js';

/** One id, across the classes of a term. */
export interface Person {
  /** The comparable id. */
  readonly key: string;
  /** With all that any class knows of them. */
  readonly student: Student;
  /** Why this id may not be one whole student. */
  readonly doubts: readonly string[];
}

/** "Lee, Ann" is Ann Lee. */
const nameKey = (name: string): string =>
  comparable(name)
    .split(/[\s,]+/)
    .sort()
    .join(' ');

/** A name or an email may change during a term, so long as the other stays. */
function areDifferent(a: Student, b: Student): boolean {
  const agreements = [
    ...(a.name && b.name ? [nameKey(a.name) === nameKey(b.name)] : []),
    ...(a.email && b.email ? [comparable(a.email) === comparable(b.email)] : []),
  ];
  return agreements.length > 0 && !agreements.includes(true);
}

function aliasesOf({ id, name, email, details }: Student): string[] {
  const ids = [id, email, ...UNIQUE_DETAILS.map((heading) => details?.[heading])];
  return [...ids.flatMap((each) => (each ? withoutZeros(each) : [])), ...(name ? [nameKey(name)] : [])];
}

const merged = (a: Student, b: Student): Student => ({
  id: a.id,
  name: b.name || a.name,
  email: b.email || a.email,
  details: { ...a.details, ...b.details },
});

/** Everyone in any class, in order of id. Only the same id joins two classes' work; a mere likeness is a doubt. */
export function peopleIn(classes: ReadonlyMap<string, ClassResult>): Person[] {
  const seats = [...classes].flatMap(([place, { students }]) =>
    Array.from(students, ([key, { student }]) => ({ place, key, student })),
  );
  const byAlias = groupedBy(
    seats.flatMap((seat) => aliasesOf(seat.student).map((alias) => ({ alias, seat }))),
    ({ alias }) => alias,
  );
  const shareAClass = (a: string, b: string): boolean =>
    [...classes.values()].some(({ students }) => students.has(a) && students.has(b));
  const people = Array.from(
    groupedBy(seats, ({ key }) => key),
    ([key, own]): Person => {
      const [clash] = own.flatMap((a) =>
        own.filter((b) => areDifferent(a.student, b.student)).map((b) => `${a.place} and ${b.place}`),
      );
      const twin = own
        .flatMap(({ student }) => aliasesOf(student).flatMap((alias) => byAlias.get(alias) ?? []))
        .find(({ seat }) => !shareAClass(key, seat.key))?.seat;
      const doubts = [
        clash && `this id has different names or emails in ${clash}`,
        twin && `may be the same student as ${quoted(twin.student.id)} in ${twin.place}`,
      ];
      const student = own.map((seat) => seat.student).reduce(merged);
      return { key, student, doubts: doubts.filter((doubt) => doubt !== undefined) };
    },
  );
  return people.sort((a, b) => naturalOrder(a.student.id, b.student.id));
}
