import { memo } from '../memo.js';
import { type Exact, fromUnits, greatest, least } from '../number/exact.js';
import { around, encloses, holds, hull, type Interval, roundEnds } from '../number/interval.js';
import { placesForFigures, round, toUnits } from '../number/round.js';
import { ADVISED_EXTRA_PLACES, LEAST_DIGITS, LEAST_UNITS, MOST_SPREAD, MOST_UNITS } from '../policy.js';
import { placesFor, type Precision } from './precision.js';
import { isCarriedExactly, plainReachOf, reachOf, spreadOf } from './reach.js';
import { bodyOf, branchTaken, literal, routesOf } from '../working/step.js';
import type { Working } from '../working/working.js';

export interface Band extends Interval {
  readonly key: Exact;
  /** The places to which a typed value is rounded before it is compared; undefined if it is not. */
  readonly places: number | undefined;
  /** Where significant figures are asked for. */
  readonly figures?: number;
  /** Where rounding along the way can lead, if that is allowed for and has a bound. */
  readonly reach: Interval | undefined;
  /** Whether all the rounding that is allowed for stays inside the band. */
  readonly coversReach: boolean;
}

/** Whether the working is a single ratio, by every route, so that there is nothing to round on the way. */
export function isOneRatio(working: Working): boolean {
  const divisions = (node: Working): number => (isCarriedExactly(node) ? 0 : count(node));
  const count = memo((node: Working): number => {
    if (node.kind === 'step') {
      if (divisions(node.body) > 1) return Infinity;
      return routesOf(node).reduce((most, route) => Math.max(most, divisions(route)), 0);
    }
    if (node.kind !== 'operation') return node.kind === 'given' && node.spread ? Infinity : 1;
    const { name } = node.operator;
    if (name === 'if') return divisions(branchTaken(node.operands));
    if (name === 'lookup') return 1;
    if (name === 'multiply' || name === 'power' || name === 'sqrt' || name === 'log2') return Infinity;
    if (name === 'function') return Infinity;
    return node.operands.reduce(
      (all, each) => (all > 1 ? all : all + divisions(each)),
      name === 'divide' ? 1 : 0,
    );
  });
  return divisions(working) <= 1;
}

/** Where a student can end up who takes the sheet's advice. */
function advisedReach(working: Working, places: number, digits: number): Interval | undefined {
  const reach = reachOf(working, digits + ADVISED_EXTRA_PLACES);
  return reach && roundEnds(reach, places);
}

/** The same for a count that is some other value made whole, such as the cases that a trial needs. */
function advisedCounts(working: Working): Interval | undefined {
  const body = bodyOf(working);
  if (body.kind !== 'operation' || !['floor', 'ceil', 'round'].includes(body.operator.name)) return undefined;
  const [inner, ...rest] = body.operands;
  const reach = inner && reachOf(inner, ADVISED_EXTRA_PLACES);
  const [low, high] = [reach?.low, reach?.high].map(
    (end) => body.operator.apply([literal(end), ...rest]).value,
  );
  return low && high && { low, high };
}

/**
 * A count or a single ratio is allowed no rounding, yet on a knife edge sound work misses its key: 0.666497 kept to
 * five places comes to 0.667, 1 − 0.09852 kept to three figures to 0.902, and ln 0.05 / ln 0.9 rounded up to 28.
 */
export function withKnifeEdges(working: Working, band: Band, { tolerance }: Precision): Interval {
  const { places } = band;
  if (tolerance || band.reach) return band;
  if (places === undefined) return hull(band, advisedCounts(working) ?? band);
  const digits = band.figures ?? places;
  const plain = plainReachOf(working, Math.max(digits, LEAST_DIGITS));
  return hull(
    hull(band, advisedReach(working, places, digits) ?? band),
    plain ? roundEnds(plain, places) : band,
  );
}

/** The band without the allowance for following the sheet's advice on rounding, which is slow to work out. */
export function usualBandOf(working: Working, value: Exact, precision: Precision): Band {
  const { figures, count, tolerance } = precision;
  const places = placesFor(precision, value);
  const units = toUnits(value, places);
  const key = fromUnits(units, places);
  if (tolerance) {
    const radius = tolerance.kind === 'absolute' ? tolerance.size : tolerance.size.mul(value.abs());
    const { low, high } = around(value, radius);
    return { low, high, key, places: undefined, reach: undefined, coversReach: true };
  }
  if (count || isOneRatio(working)) {
    return {
      low: key,
      high: key,
      key,
      places: count ? undefined : places,
      figures,
      reach: undefined,
      coversReach: true,
    };
  }

  const carried = reachOf(working, Math.max(figures ?? places, LEAST_DIGITS));
  const reach = carried && roundEnds(carried, places);
  const widest = unitsAround(units, MOST_UNITS, places);
  const { low, high } = clipped(hull(reach ?? widest, unitsAround(units, LEAST_UNITS, places)), widest);
  return {
    low,
    high,
    key,
    places,
    figures,
    reach,
    coversReach: reach !== undefined && encloses(widest, reach),
  };
}

/** Taking the sheet's advice must be safe even where that needs more than the widest band. */
export function withAdvice(working: Working, band: Band): Band {
  const { key, places, figures, reach, coversReach } = band;
  if (places === undefined) return band;
  const digits = figures ?? places;
  if (coversReach && (!reach || digits + ADVISED_EXTRA_PLACES >= LEAST_DIGITS)) return band;
  const { low, high } = hull(band, advisedReach(working, places, digits) ?? band);
  return { low, high, key, places, figures, reach, coversReach };
}

export function bandOf(working: Working, value: Exact, precision: Precision): Band {
  return withAdvice(working, usualBandOf(working, value, precision));
}

function unitsAround(centre: bigint, radius: number, places: number): Interval {
  return {
    low: fromUnits(centre + BigInt(-radius), places),
    high: fromUnits(centre + BigInt(radius), places),
  };
}

function clipped(interval: Interval, bounds: Interval): Interval {
  return { low: greatest(interval.low, bounds.low), high: least(interval.high, bounds.high) };
}

/** How far from a redone value its band may go. */
export function furthestFrom(value: Exact, places: number): Exact {
  return greatest(fromUnits(MOST_UNITS, places), value.abs().mul(MOST_SPREAD));
}

/** The band of a working redone with the student's own answers, which they may have used unrounded. */
export function redoneBandOf(working: Working, value: Exact, precision: Precision): Band {
  const band = bandOf(working, value, precision);
  if (precision.tolerance) return band;
  const places = placesFor(precision, value);
  const spread = roundEnds(spreadOf(working) ?? band, places);
  const widest = roundEnds(around(value, furthestFrom(value, places)), places);
  // No draw can be chosen to keep a student's own numbers off a knife edge.
  const { low, high } = hull(band, clipped(hull(spread, withKnifeEdges(working, band, precision)), widest));
  // Nor need they give a whole count.
  return { ...band, low, high, places };
}

/** The places at which a value is compared. Where the key is 0.10 to 2 figures, 0.096 does not round to it. */
export function placesCompared(places: number, { figures }: Band, typed: Exact): number {
  return figures === undefined ? places : Math.max(places, placesForFigures(typed, figures));
}

export function inBand(band: Band, typed: Exact): boolean {
  if (typed.equals(band.key)) return true;
  return holds(
    band,
    band.places === undefined ? typed : round(typed, placesCompared(band.places, band, typed)),
  );
}
