import type { Exact } from '../number/exact.js';
import type { Point } from '../question/question.js';
import { inRange, PROPORTION } from '../working/step.js';
import { readNumber } from './read-number.js';

export interface TypedPoint {
  readonly point: Point<Exact>;
  /** Where it stands in the text. */
  readonly from: number;
  readonly to: number;
}

export interface Drawing {
  readonly points: readonly TypedPoint[];
  /** Whatever holds a figure, but is no point on the grid. */
  readonly unread: readonly string[];
  readonly hasDiagonal: boolean;
  /** Whether it says something in words, which only a person can weigh. */
  readonly hasWords: boolean;
}

export const DIAGONAL: RegExp = /(?<!\b(?:no|without(?: the| a)?) )\b(?:diagonal|y ?= ?x)\b/gi;
const JOINING_WORDS = /\b(?:and|then|to|from|the|with|points?)\b/gi;

/** What is in brackets, or else a run of text up to a bracket or the end of its line. */
const PIECES = /[([]([^()[\]]*)[)\]]|[^()[\]\s][^()[\]\n]*/g;
/** A pair is split at the first of these that it holds, so that `0,2; 0,6` and `1 / 5, 3 / 5` are each two numbers. */
const SEPARATORS = [/;/, /,\s/, /(?<=[\d%])\s+(?=[\d.])/, /,/];

function valueOf(typed: string): Exact | undefined {
  const readings = readNumber(typed.trim(), { form: 'decimal', isProportion: false });
  const value = 'reason' in readings ? undefined : readings[0]?.value;
  return value && inRange(PROPORTION, value) ? value : undefined;
}

/** Undefined unless there are two numbers, each from 0 to 1. */
export function readPoint(typed: readonly string[]): Point<Exact> | undefined {
  const [x, y] = typed.length === 2 ? typed.map(valueOf) : [];
  return x && y && [x, y];
}

/** The points of a typed curve: each in brackets, or on a line of its own. */
export function readDrawing(typed: string): Drawing {
  // Each character keeps its place, so that a point can be taken out of the text as it was typed.
  const text = typed
    .replace(/[（），；]/g, (character) => character.normalize('NFKC'))
    .replace(DIAGONAL, (word) => '\n'.repeat(word.length));
  const points: TypedPoint[] = [];
  const others: string[] = [];
  for (const { 0: piece, 1: inside = piece, index: from } of text.matchAll(PIECES)) {
    const pair = inside.trim();
    const point = readPoint(pair.split(SEPARATORS.find((each) => each.test(pair)) ?? ','));
    if (point) points.push({ point, from, to: from + piece.length });
    else others.push(piece.trim());
  }
  return {
    points,
    unread: others.filter((each) => /\p{N}/u.test(each)),
    hasDiagonal: typed.search(DIAGONAL) >= 0,
    hasWords: others.some((each) => /\p{L}/u.test(each.replace(JOINING_WORDS, ''))),
  };
}
