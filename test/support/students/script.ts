import type { Question } from '../../../src/core/question/question.js';
import type { Box, NumberBox } from './boxes.js';
import { Desk, type Figure } from './desk.js';
import { workerAt } from './evaluate.js';
import { Rational } from './rational.js';

/** One answer on a script. */
export interface Entry {
  readonly box: Box;
  readonly typed: string;
  /** For a number: what was typed, as a proportion if it is a percentage. */
  readonly value?: Rational;
  readonly figure?: Figure;
  /** The labels of the student's own earlier answers that went into it. */
  readonly reused?: readonly string[];
}

export interface Sitting {
  readonly question: Question;
  readonly boxes: readonly Box[];
  /** The script of a student who neither rounds nor slips. */
  readonly model: readonly Entry[];
  readonly seed: string;
}

export interface Script {
  readonly entries: readonly Entry[];
  /** The answers that are being examined. */
  readonly tested: readonly Entry[];
  readonly note?: string;
}

export const numbers = (entries: readonly Entry[]) => entries.filter((entry) => entry.value);

export interface Habits {
  /** Settles the routes taken. */
  readonly seed?: string;
  /** The places and significant figures kept at each step, given the places asked for. */
  readonly digits?: (places: number) => number;
  /** The places kept at each step, however few figures that leaves. */
  readonly places?: number;
  /** Whether the last step is written down like any other, and only then rounded to the places asked for. */
  readonly roundsTwice?: boolean;
  /** Whether later parts are worked from the answers written down, or from those still on the calculator. */
  readonly reuses?: 'written' | 'unrounded';
  /** Gives another value for a box than the one worked out. */
  readonly instead?: (box: NumberBox, figure: Figure) => Rational | undefined;
}

export function numberEntry(box: NumberBox, unrounded: Rational): Entry {
  if (!unrounded.isDefined) return { box, typed: '' };
  const size = Number(unrounded.float.toExponential().split('e')[1]);
  const places = box.countsFigures ? box.places - 1 - size : box.places;
  const value = unrounded.round(places);
  const typed =
    box.form === 'percent'
      ? `${value.times(Rational.of(100)).toFixed(Math.max(0, places - 2))}%`
      : value.toFixed(Math.max(0, places));
  return { box, typed, value };
}

export const choiceEntry = (box: Box, letters: readonly string[]): Entry => ({
  box,
  typed: letters.join(', ') || 'none',
});

/** A student works through the boxes in order. A box that their own numbers give no answer for is left blank. */
export function writeScript(question: Question, boxes: readonly Box[], habits: Habits = {}): Entry[] {
  const desk = new Desk(habits.seed);
  desk.places = habits.places;
  const work = workerAt(desk, question);
  return boxes.map((box) => {
    desk.reused = new Set();
    desk.digits = box.kind === 'number' ? habits.digits?.(box.places) : undefined;
    if (box.kind === 'choice') {
      const letters = box.work(work);
      if (box.select === 'one' && letters.length !== 1) return { box, typed: '' };
      return { ...choiceEntry(box, letters), reused: [...desk.reused] };
    }
    const figure = box.work(work, desk);
    const unrounded = habits.instead?.(box, figure) ?? (habits.roundsTwice ? figure.value : figure.unrounded);
    const entry = { ...numberEntry(box, unrounded), figure, reused: [...desk.reused] };
    const kept = habits.reuses === 'written' || box.form === 'count' ? entry.value : unrounded;
    if (habits.reuses && entry.value) desk.remember(box.label, figure, kept);
    return entry;
  });
}

export function isImpossible({ box, value, figure }: Entry) {
  const [low, high] = figure?.range ?? [box.form === 'count' ? 0 : -Infinity, Infinity];
  return value !== undefined && (value.float < low || value.float > high);
}
