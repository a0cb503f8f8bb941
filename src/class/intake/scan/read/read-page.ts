import { STUDENT } from '../../responses/submission.js';
import type { Asked } from '../asked.js';
import { type AnswerPlace, type Box, boxesOf, cornersOf, grown, type Layout } from '../layout.js';
import { blobsIn } from '../pixels/blobs.js';
import { INK } from '../pixels/ink.js';
import { cropped, type Raster, shrunk, straightened } from '../pixels/raster.js';
import type { Reading } from '../reading.js';
import { cutOut, type Cutting, onPage, SCALE } from './cut-out.js';
import type { View } from './find-page.js';
import { readChoice, readNumber, readStudent, readWritten } from './read-answer.js';

/** The share of a page's answers whose boxes must be found for it to be read. */
const ENOUGH_FOUND = 0.6;

export interface PageReading {
  readonly readings: ReadonlyMap<string, Reading>;
  /** The ink of each answer. */
  readonly pictures: ReadonlyMap<string, Raster>;
  readonly whole?: Raster;
  /** There is writing under the last answer. */
  readonly hasNotes: boolean;
}

/** One thing to read, and how. */
interface Field {
  readonly label: string;
  readonly kind: Reading['kind'];
  readonly area: Box;
  readonly boxes: readonly Box[];
  readonly correction?: Box;
  readonly read: (cutting: Cutting) => Reading;
}

function fieldOf(place: AnswerPlace, kind: Reading['kind'], letters: readonly string[]): Field {
  const read = (cutting: Cutting): Reading => {
    if ('frame' in place) return readWritten(cutting, place);
    return 'whole' in place ? readNumber(cutting, place) : readChoice(cutting, place, letters);
  };
  const correction = 'correction' in place ? place.correction : undefined;
  return { correction, label: place.label, kind, area: place.area, boxes: boxesOf(place), read };
}

function fieldsOf({ student, answers }: Layout, asked: Asked, page: number): Field[] {
  const fields = answers.flatMap((place) => {
    const answer = asked.answers.get(place.label);
    return answer && place.page === page ? [fieldOf(place, answer.kind, answer.letters)] : [];
  });
  if (!asked.needsStudent || page > 1) return fields;
  const read = (cutting: Cutting): Reading => readStudent(cutting, student);
  return [{ label: STUDENT, kind: 'student', area: student.area, boxes: student.number, read }, ...fields];
}

/** More than one stroke, in a space that is high enough to write in. */
function hasWritingIn(page: Raster, space: Box | undefined): boolean {
  if (!space || space[3] <= 4) return false;
  return blobsIn(cropped(page, onPage(grown(space, -1))), INK, 2 * SCALE ** 2).length > 1;
}

/** Reads a page by the first of `views` under which its boxes are found. Undefined if there is none. */
export function readPage(
  ink: Raster,
  views: readonly View[],
  layout: Layout,
  asked: Asked,
  number: number,
): PageReading | undefined {
  const fields = fieldsOf(layout, asked, number);
  const unused = layout.unused[number - 1];
  for (const { toPixels, isLoose } of views) {
    // What is off the picture comes out as clean paper.
    const isInPicture = (box: Box): boolean =>
      cornersOf(box)
        .map(toPixels)
        .every(([x, y]) => x >= 0 && y >= 0 && x <= ink.width && y <= ink.height);
    const page = straightened(ink, toPixels, [0, 0, ...layout.size], SCALE);
    const cut = fields.map((field) => {
      const cutting = cutOut(page, field.area, field.boxes, field.correction);
      return { ...field, cutting, isSeen: cutting.isFound && isInPicture(field.area) };
    });
    // Rows look alike. But a loose view cannot drift from one row to the next without missing some on the way.
    if (cut.filter(({ isSeen }) => isSeen).length < (isLoose ? 1 : ENOUGH_FOUND) * cut.length) continue;
    if (isLoose && unused && unused[3] > 0 && !isInPicture(unused)) continue;
    const readings = new Map<string, Reading>();
    const pictures = new Map<string, Raster>();
    for (const { label, kind, cutting, isSeen, read } of cut) {
      readings.set(label, isSeen ? read(cutting) : { ...read(cutting), flaw: 'unseen' });
      pictures.set(label, shrunk(cutting.shown, kind === 'written' ? 1 : 2));
    }
    return {
      readings,
      pictures,
      whole: shrunk(page, 2),
      hasNotes: hasWritingIn(page, unused),
    };
  }
  return undefined;
}

/** For a page whose boxes cannot be found: every answer is left to a person. */
export function unseenPage(layout: Layout, asked: Asked, number: number): PageReading {
  const unseen = ({ label, kind }: Field): [string, Reading] => [label, { kind, boxes: [], flaw: 'unseen' }];
  const readings = new Map(fieldsOf(layout, asked, number).map(unseen));
  return { readings, pictures: new Map(), hasNotes: false };
}
