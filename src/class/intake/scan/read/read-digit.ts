import { base64 } from '@scure/base';
import { type Blob, heightOf, longerSideOf, widthOf } from '../pixels/blobs.js';
import { emptyRaster, type Raster, valueAt } from '../pixels/raster.js';
import { WEIGHTS } from '../weights.js';

/** The ink's longer side is fitted to 20 pixels, in the middle of 24, as it was in training. */
const SIDE = 24;
const FITTED = 20;
const KERNEL = 3;

interface Layer {
  readonly stride: number;
  readonly padding: number;
  readonly biases: Float32Array;
  /** By row, column, input and output. */
  readonly weights: Float32Array;
}

/** A weight is stored as one byte, with a scale for each output. */
const LAYERS: readonly Layer[] = WEIGHTS.map(({ stride, padding, ...packed }) => {
  const scales = new Float32Array(base64.decode(packed.scales).buffer);
  const bytes = new Int8Array(base64.decode(packed.weights));
  const weights = Float32Array.from(bytes, (weight, index) => weight * (scales[index % scales.length] ?? 0));
  return { stride, padding, weights, biases: new Float32Array(base64.decode(packed.biases).buffer) };
});

/** Values are by row, column and channel. Skipping negative inputs is the network's ReLU. */
function convolved(
  input: Float32Array,
  side: number,
  { stride, padding, biases, weights }: Layer,
): Float32Array {
  const [inputs, outputs] = [input.length / side ** 2, biases.length];
  const size = Math.floor((side + 2 * padding - KERNEL) / stride) + 1;
  const output = new Float32Array(size ** 2 * outputs);
  const sums = new Float64Array(outputs);
  // The inputs that count at one place, and where the weights of each begin.
  const [values, firsts] = [
    new Float32Array(KERNEL ** 2 * inputs + 3),
    new Int32Array(KERNEL ** 2 * inputs + 3),
  ];
  for (let place = 0; place < size ** 2; place++) {
    let count = 0;
    for (let tap = 0; tap < KERNEL ** 2; tap++) {
      const y = Math.floor(place / size) * stride + Math.floor(tap / KERNEL) - padding;
      const x = (place % size) * stride + (tap % KERNEL) - padding;
      if (x < 0 || y < 0 || x >= side || y >= side) continue;
      for (let channel = 0; channel < inputs; channel++) {
        const value = input[(y * side + x) * inputs + channel] ?? 0;
        if (value <= 0) continue;
        values[count] = value;
        firsts[count++] = (tap * inputs + channel) * outputs;
      }
    }
    values.fill(0, count, count + 3);
    sums.set(biases);
    // Four at a time, since this loop is the largest part of reading a page.
    for (let at = 0; at < count; at += 4) {
      const [a, b, c, d] = [values[at] ?? 0, values[at + 1] ?? 0, values[at + 2] ?? 0, values[at + 3] ?? 0];
      const [i, j, k, l] = [firsts[at] ?? 0, firsts[at + 1] ?? 0, firsts[at + 2] ?? 0, firsts[at + 3] ?? 0];
      for (let to = 0; to < outputs; to++)
        sums[to] =
          (sums[to] ?? 0) +
          a * (weights[i + to] ?? 0) +
          b * (weights[j + to] ?? 0) +
          c * (weights[k + to] ?? 0) +
          d * (weights[l + to] ?? 0);
    }
    output.set(sums, place * outputs);
  }
  return output;
}

/** The blob alone, as dark as if it were in black ink, fitted to the reader's square. */
function fitted(ink: Raster, blob: Blob): Float32Array {
  const levels = Uint8Array.from(blob.pixels, (at) => ink.data[at] ?? 0).sort();
  // The pen's own darkness. Under 30% of it becomes white, and over 75% black.
  const full = levels[Math.floor(levels.length * 0.85)] ?? 255;
  const alone = emptyRaster(widthOf(blob) + 4, heightOf(blob) + 4);
  for (const at of blob.pixels) {
    const [x, y] = [(at % ink.width) - blob.left + 2, Math.floor(at / ink.width) - blob.top + 2];
    alone.data[y * alone.width + x] =
      255 * Math.min(1, Math.max(0, ((ink.data[at] ?? 0) / full - 0.3) / 0.45));
  }
  const step = longerSideOf(blob) / FITTED;
  // Each pixel of the square is the mean of nine samples.
  const within = [1 / 6, 3 / 6, 5 / 6];
  return Float32Array.from({ length: SIDE ** 2 }, (_, at) => {
    const [x, y] = [(at % SIDE) - SIDE / 2, Math.floor(at / SIDE) - SIDE / 2];
    let sum = 0;
    for (const dy of within)
      for (const dx of within)
        sum += valueAt(alone, alone.width / 2 + (x + dx) * step, alone.height / 2 + (y + dy) * step);
    return sum / within.length ** 2 / 255;
  });
}

/**
 * For each of 0 to 9, and last for what is no digit, how many times less likely it is than the likeliest, as a
 * natural logarithm.
 */
export function readDigit(ink: Raster, blob: Blob): number[] {
  let [values, side] = [fitted(ink, blob), SIDE];
  for (const layer of LAYERS) {
    values = convolved(values, side, layer);
    side = Math.sqrt(values.length / layer.biases.length);
  }
  const best = Math.max(...values);
  return Array.from(values, (value) => best - value);
}
