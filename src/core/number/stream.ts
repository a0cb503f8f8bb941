import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.js';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Stream = (bound: bigint) => bigint;

/** The same name gives the same draws on every machine and in every release. */
export function streamOf(name: string): Stream {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hash(`${word}:${name}`) | 0));
  return (bound) => uniformBigInt(generator, 0n, bound - 1n);
}

export function drawIndex(stream: Stream, length: number): number {
  return Number(stream(BigInt(length)));
}

/** `count` of the items in random order: each in turn is drawn from those that remain. */
export function drawSample<T>(stream: Stream, items: readonly T[], count: number): T[] {
  const remaining = [...items];
  return Array.from({ length: count }).flatMap(() =>
    remaining.splice(drawIndex(stream, remaining.length), 1),
  );
}
