import { markingText, parseMarkingFile, problemOf } from '../../../class/decisions/by-hand/marking-file.js';
import { LIMITS } from '../../../core/message/limits.js';
import { textIn } from '../../../workflow/input.js';
import { blobOf } from '../class/files.js';
import type { OpenClass } from '../class/open-class.js';
import { inputOf } from '../jobs/context.js';
import type { Studio } from '../studio.js';

/** A colleague's share is saved like a class, in a folder of this one file. */
export const MARKING = 'marking.json';

export const isShare = (open: OpenClass): boolean => !open.record && open.files.has(MARKING);

export async function openMarking(studio: Studio, file: File): Promise<void> {
  const marking = parseMarkingFile(file.name, await textIn(inputOf(file), LIMITS.responsesBytes));
  // Refused now, rather than once the marking has begun.
  for (const question of marking.questions) problemOf(question, marking.heading);
  const files = new Map([[MARKING, blobOf(markingText(marking))]]);
  studio.go(
    'mark',
    '',
    (await studio.create(file.name.replace(/(-marked)?\.json$/i, ''), { files })).entry.id,
  );
}
