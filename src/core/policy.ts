import { type Exact, exact } from './number/exact.js';

// Every threshold of marking, with its reason. test/core/marking/policy.test.ts tries both sides of each.

// The band

/** Course notes carry three places and three figures from step to step, even towards an answer with fewer. */
export const LEAST_DIGITS = 3;
/** Sheets advise keeping this many more places than are asked for, so doing so must be safe. */
export const ADVISED_EXTRA_PLACES = 2;
/** Any working of several steps can be this many units out in the last place, by a route that nobody listed. */
export const LEAST_UNITS = 1;
/** Past this many units in the last place, an answer is wrong in the place before it too. */
export const MOST_UNITS = 5;
/** No one works along a longer curve by hand, and allowing for their rounding would accept anything. */
export const MOST_POINTS_BY_HAND = 50;
/** Nor does anyone add up more binomial terms than this by hand. */
export const MOST_TERMS_BY_HAND = 20;
/** A printed table of the normal curve goes by z to this many places, so reading one is sound work. */
export const NORMAL_TABLE_PLACES = 2;

// Half marks

/** A value with fewer significant figures than this, such as 0.7 for 0.727, could be a guess. */
export const LEAST_FIGURES = 2;
/** A small value has only one figure at 2 places, as 0.06 has for 0.063. That will do if it is within this share. */
export const ROUGH_SHARE: Exact = exact(1, 10);
/** Values taken to this many places are sound work rounded too soon. With fewer, they are a rough guess. */
export const EARLY_PLACES = 2;
/**
 * Rounding that moves an answer by more than this share of it, and by more than `LEAST_DRIFT`, has lost the value.
 * Nothing further out is looked for, which also spares most wrong answers the search.
 */
export const MOST_DRIFT: Exact = exact(1, 5);
/** A kappa near 0 moves by a large share of itself, yet by only a few units in the second place. */
export const LEAST_DRIFT: Exact = exact(5, 100);

// Follow-through

/**
 * Nothing follows from, or to, a wrong value that fills this many boxes of a question: one number written
 * throughout agrees with itself in most formulas. Two wrong answers are often alike by honest chance.
 */
export const FARMED_BOXES = 3;
/**
 * A wrong answer may have been written rounded but used in full. That is allowed to move a later answer by this
 * share of it, or by `MOST_UNITS` if that is more: a wrong answer of 0.001 could stand for almost anything.
 */
export const MOST_SPREAD: Exact = exact(2, 100);
/** Each redoing of a working that is tried is one more chance for a guess to pass, and takes time. */
export const MOST_REDOINGS = 256;
/** A wrong value that no box asks for is looked for up to about this many times the right one. */
export const MOST_TIMES_OUT = 10;

// Doubt

/** A wrong answer within this share of the right one came from the student's own sheet, so raises no doubt. */
export const NEAR_SHARE: Exact = exact(5, 100);
/**
 * Nor does a count that is this far out, however small it is: cases are easily miscounted. So one that no box
 * asks for may be this far out, and be charged once.
 */
export const NEAR_COUNT = 2;

// Named mistakes

/**
 * Slips in carrying a method out, which are charged once a question. Every other mistake is about what a metric
 * means, which is the thing being tested, so is charged each time.
 */
export const SLIPS_OF_TECHNIQUE: ReadonlySet<string> = new Set([
  'dropped-ties',
  'left-out-last-strip',
  'left-out-observed',
  'left-out-recall-zero',
  'left-out-z',
  'n-outside-root',
  'other-end',
  'population-sd',
  'population-variance',
  'rectangles',
  'signed-difference',
  'strict-threshold',
  'swapped-costs',
  'ties-as-losses',
  'ties-as-wins',
  'unsorted-median',
  'unsquared-beta',
  'whole-width',
  'wrong-correction',
  'wrong-discount',
  'wrong-gain',
  'wrong-log-base',
]);
/** A rival method that comes no further than this from the right value cannot be told from rounding. */
export const NOTICEABLE_GAP: Exact = exact(5, 1000);

// Curves

/** A tap on a grid is good to about half a square, so it goes to the nearest multiple of this. */
export const TAP_STEP: Exact = exact(1, 20);
/** Any other coordinate was typed, and may have been rounded or cut to two places. */
export const TYPED_POINT_ERROR: Exact = exact(1, 100);

// Fair variants

/** Whether a fairness condition is waived is judged on this many of a problem's variants. */
export const WAIVER_TRIALS = 100;
/** It is waived if fewer than this many meet it, since the few that were left would soon repeat. */
export const WAIVER_PASSES = 10;
