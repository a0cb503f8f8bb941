import type { Problem } from '../../core/problem/problem.js';
import { describeFault } from '../../core/problem/source.js';
import { conventionWarnings } from '../../core/variants/fair-conventions.js';

/** Where problems that are being set will not come out as asked: in their conventions, or their pictures. */
export function problemWarnings(problems: readonly Problem[]): string[] {
  const ofPictures = [...new Set(problems)].flatMap(({ file, pictureFaults = [] }) =>
    pictureFaults.map((fault) => `${describeFault(file, fault)}. It is printed as it was typed`),
  );
  return [...conventionWarnings(problems), ...ofPictures];
}
