import { counted, listed, quoted } from '../message/phrase.js';
import { type Exact, exact, greatest, HALF, isWhole, isZero, least, ONE, ZERO } from '../number/exact.js';
import { TAP_STEP, TYPED_POINT_ERROR } from '../policy.js';
import { pointText, valuesOf } from '../question/curve.js';
import type { Curve, Point } from '../question/question.js';
import type { Earlier, EarlierAnswer } from './earlier.js';
import { judgementFrom } from './follow-through.js';
import type { Judgement } from './mark.js';
import { readDrawing } from './read-points.js';

type Place = Point<Exact>;

const MOST_NAMED = 3;
const HOW = 'Type each point as two numbers from 0 to 1, such as (0.2, 3/5).';
const BY_HAND = 'A curve that is drawn or described is marked by hand.';

const isSame = (a: Place, b: Place): boolean => a[0].equals(b[0]) && a[1].equals(b[1]);
const distinct = (places: readonly Place[]): Place[] => [
  ...new Map(places.map((place) => [pointText(place), place])).values(),
];

/** A tap snaps to the grid, so it may land on the grid line to either side of a value. */
function isClose(typed: Exact, value: Exact): boolean {
  const gap = typed.sub(value).abs();
  return isWhole(typed.div(TAP_STEP)) ? gap.lt(TAP_STEP) : gap.lte(TYPED_POINT_ERROR);
}

const isAt = (typed: Place, [x, y]: Place): boolean => isClose(typed[0], x) && isClose(typed[1], y);

/** The place nearest to this one on the line between two others. */
function nearestOn([ax, ay]: Place, [bx, by]: Place, [x, y]: Place): Place {
  const [dx, dy] = [bx.sub(ax), by.sub(ay)];
  const length = dx.mul(dx).add(dy.mul(dy));
  const reach = x.sub(ax).mul(dx).add(y.sub(ay).mul(dy));
  const along = isZero(length) ? ZERO : least(ONE, greatest(ZERO, reach.div(length)));
  return [ax.add(dx.mul(along)), ay.add(dy.mul(along))];
}

const isOn = (path: readonly Place[], typed: Place): boolean =>
  path.some(
    (place, index) => isAt(typed, place) || isAt(typed, nearestOn(place, path[index + 1] ?? place, typed)),
  );

/** The ends and the corners, by their places in the path. Any other point can be left out of the same drawing. */
function cornersOf(path: readonly Place[]): number[] {
  return path.flatMap((place, index) => {
    const before = path[index - 1];
    const after = path.slice(index + 1).find((each) => !isSame(each, place));
    const adds =
      !before || (!isSame(before, place) && !(after && isSame(nearestOn(before, after, place), place)));
    return adds ? index : [];
  });
}

interface Fit {
  readonly missed: number;
  readonly strays: readonly Place[];
  /** A misplaced point is both missed and a stray, and is charged once. */
  readonly share: Exact;
}

/** `paths` are versions of one curve, point for point. A typed point may follow any of them. */
function fitOf(
  typed: readonly Place[],
  corners: readonly number[],
  paths: readonly (readonly Place[])[],
): Fit {
  const found = corners.filter((index) =>
    paths.some(({ [index]: corner }) => corner && typed.some((place) => isAt(place, corner))),
  ).length;
  const strays = typed.filter((place) => !paths.some((path) => isOn(path, place)));
  const share = exact(found, Math.max(corners.length, found + strays.length));
  return { missed: corners.length - found, strays, share };
}

/** The curve that the student's earlier answers give, and the wrong ones among them that they have plotted. */
function ownCurve(
  { points }: Curve,
  typed: readonly Place[],
  earlier: Earlier,
): { path: Place[]; used: EarlierAnswer[] } {
  const used: EarlierAnswer[] = [];
  const path = points.map((point) => {
    const [[x], [y]] = [earlier.redo(point[0]), earlier.redo(point[1])];
    const right = valuesOf(point);
    const own: Place = [x?.working.value ?? right[0], y?.working.value ?? right[1]];
    const wrong = [x, y].flatMap((each) => each?.used ?? []).filter(({ isRight }) => !isRight);
    if (wrong.length === 0 || !typed.some((place) => isAt(place, own))) return right;
    used.push(...wrong);
    return own;
  });
  return { path, used };
}

function named(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return listed([...items.slice(0, MOST_NAMED), ...(more > 0 ? [`${more} more`] : [])], 'and');
}

function faultsIn({ missed, strays }: Fit, lacksDiagonal: boolean): string[] {
  return [
    strays.length > 0 &&
      `${named(strays.map(pointText))} ${strays.length > 1 ? 'are' : 'is'} not on the curve.`,
    missed > 0 && `It lacks ${counted(missed, 'point')} where the curve turns or ends.`,
    lacksDiagonal && 'The diagonal is missing.',
  ].filter((fault) => fault !== false);
}

/** With no point to read, the curve may be on the paper script, so it is left for a person. */
export function judgeCurve(curve: Curve, marks: Exact, text: string, earlier: Earlier): Judgement {
  const { points, unread, hasDiagonal, hasWords } = readDrawing(text);
  if (points.length === 0) return { verdict: 'unmarked', feedback: `No point was read. ${HOW} ${BY_HAND}` };
  if (unread.length > 0)
    return { verdict: 'unreadable', feedback: `Not read as a point: ${named(unread.map(quoted))}. ${HOW}` };

  const given = distinct(points.map(({ point }) => point));
  const right = curve.points.map(valuesOf);
  // The diagonal may also be given by its two ends.
  const ends = given.filter((place) => [ZERO, ONE].some((end) => isSame(place, [end, end])));
  const lacksDiagonal = curve.diagonal && !hasDiagonal && ends.length < 2;
  const typed = given.filter((place) => !curve.diagonal || !ends.includes(place) || isOn(right, place));

  const corners = cornersOf(right);
  const own = ownCurve(curve, typed, earlier);
  const [alone, followed] = [fitOf(typed, corners, [right]), fitOf(typed, corners, [right, own.path])];
  const following = followed.share.gt(alone.share)
    ? judgementFrom(own.used, 'then plot it again')
    : undefined;
  const fit = following ? followed : alone;
  const faults = faultsIn(fit, lacksDiagonal);
  if (faults.length === 0) return following ?? { verdict: 'correct', feedback: '', needsVerdict: true };
  if (hasWords) return { verdict: 'unmarked', feedback: `This has words as well as points. ${BY_HAND}` };

  const forDiagonal = curve.diagonal ? least(ONE, marks.mul(HALF)) : ZERO;
  const earned = marks
    .sub(forDiagonal)
    .mul(fit.share)
    .add(lacksDiagonal ? ZERO : forDiagonal);
  const credit = earned.div(HALF).floor().mul(HALF).div(marks);
  return { verdict: 'incorrect', feedback: faults.join(' '), credit, origins: following?.origins };
}
