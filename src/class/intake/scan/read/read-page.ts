import type { Answer } from '../../../../core/question/question.js';
import { STUDENT } from '../../responses/submission.js';
import type { AskedOnPage } from '../asked.js';
import { type AnswerPlace, type Box, boxesOf, grown, type Layout } from '../layout.js';
import { blobsIn } from '../pixels/blobs.js';
import { INK } from '../pixels/ink.js';
import type { Mapping } from '../pixels/perspective.js';
import { cropped, type Raster, shrunk, straightened } from '../pixels/raster.js';
import type { Reading } from '../reading.js';
import { cutOut, type Cutting, onPage, SCALE } from './cut-out.js';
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

function fieldOf(place: AnswerPlace, answer: Answer): Field {
  const letters = answer.kind === 'choice' ? answer.options.map(({ letter }) => letter) : [];
  const read = (cutting: Cutting): Reading => {
    if ('frame' in place) return readWritten(cutting, place);
    return 'whole' in place ? readNumber(cutting, place) : readChoice(cutting, place, letters);
  };
  const correction = 'correction' in place ? place.correction : undefined;
  return { correction, label: place.label, kind: answer.kind, area: place.area, boxes: boxesOf(place), read };
}

function fieldsOf({ student, answers }: Layout, asked: AskedOnPage): Field[] {
  const fields = answers.flatMap((place) => {
    const answer = asked.answers.get(place.label);
    return answer && place.page === asked.page ? [fieldOf(place, answer)] : [];
  });
  if (!asked.needsStudent || asked.page > 1) return fields;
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
  views: readonly Mapping[],
  layout: Layout,
  asked: AskedOnPage,
): PageReading | undefined {
  const fields = fieldsOf(layout, asked);
  for (const view of views) {
    const page = straightened(ink, view, [0, 0, ...layout.size], SCALE);
    const cut = fields.map((field) => ({
      ...field,
      cutting: cutOut(page, field.area, field.boxes, field.correction),
    }));
    if (cut.filter(({ cutting }) => cutting.isFound).length < ENOUGH_FOUND * cut.length) continue;
    const readings = new Map<string, Reading>();
    const pictures = new Map<string, Raster>();
    for (const { label, kind, cutting, read } of cut) {
      readings.set(label, cutting.isFound ? read(cutting) : { ...read(cutting), flaw: 'unseen' });
      pictures.set(label, shrunk(cutting.shown, kind === 'written' ? 1 : 2));
    }
    return {
      readings,
      pictures,
      whole: shrunk(page, 2),
      hasNotes: hasWritingIn(page, layout.unused[asked.page - 1]),
    };
  }
  return undefined;
}

/** For a page whose boxes cannot be found: every answer is left to a person. */
export function unseenPage(layout: Layout, asked: AskedOnPage): PageReading {
  const unseen = ({ label, kind }: Field): [string, Reading] => [label, { kind, boxes: [], flaw: 'unseen' }];
  const readings = new Map(fieldsOf(layout, asked).map(unseen));
  return { readings, pictures: new Map(), hasNotes: false };
}
