import { grown, type Layout, type Point } from '../layout.js';
import { type PageCode, QUESTION_PAGE } from '../page-code.js';
import { type Blob, blobsIn, heightOf, widthOf } from '../pixels/blobs.js';
import { INK } from '../pixels/ink.js';
import { type Raster, shrunk, straightened } from '../pixels/raster.js';
import { codesIn } from './find-code.js';
import { type View, viewsByCode, viewsByMarks } from './find-page.js';

const A4_HEIGHT = 297;
/** A prime, so that the pixels that are sampled do not line up in columns. */
const SAMPLES = 997;

interface Identified {
  /** More than one means that several pages are in the picture. */
  readonly codes: readonly PageCode[];
  /** The ways in which an answer sheet may lie in the picture. */
  readonly views: readonly View[];
}

export async function identify(ink: Raster, marks: readonly Point[], layout: Layout): Promise<Identified> {
  const views = viewsByMarks(marks, layout);
  // Seen square on, a code is read sooner and more surely than by a search of the whole picture.
  for (const view of views) {
    const codes = await codesIn(straightened(ink, view.toPixels, grown(layout.code, 5), 8));
    if (codes.length > 0) return { codes, views: [view] };
  }
  const found = await codesIn(ink);
  const ofAnswers = found.filter(({ page }) => page !== QUESTION_PAGE);
  const [first] = ofAnswers;
  if (first) return { codes: ofAnswers, views: viewsByCode(marks, first.corners, layout) };
  // Four corner marks beside the three squares of a code: an answer sheet with a spoilt code lies on its questions.
  const hasAnswerSheet = views.length > 0 && marks.length >= 4 + 3;
  return { codes: hasAnswerSheet ? [] : found.slice(0, 1), views };
}

/** Light, and with hardly a mark but for dust, punched holes and the edges of the paper. */
export function isBlank(grey: Raster, ink: Raster): boolean {
  const small = shrunk(ink, Math.max(1, Math.floor(Math.max(ink.width, ink.height) / 1200)));
  const { width, height } = small;
  const millimetre = Math.max(width, height) / A4_HEIGHT;
  const isWriting = (blob: Blob): boolean =>
    Math.min(blob.left, blob.top, width - blob.right, height - blob.bottom) > 10 * millimetre &&
    Math.min(widthOf(blob), heightOf(blob)) > millimetre;
  const sampleAt = (_: unknown, at: number): number =>
    grey.data[Math.floor((at * grey.data.length) / SAMPLES)] ?? 0;
  const samples = Uint8Array.from({ length: SAMPLES }, sampleAt).sort();
  // A photograph that is nearly all dark has no ink either.
  const isLight = (samples[Math.floor(samples.length * 0.75)] ?? 0) > 90;
  return isLight && blobsIn(small, INK, 1.2 * millimetre ** 2).filter(isWriting).length < 3;
}
