import type { ScriptMark } from './graded.js';
import { isWithin } from './intake/responses/labels.js';
import type { Handwriting } from './intake/responses/submission.js';

/** Its reading may be wrong, so the total is provisional. */
export const needsCheck = (mark: ScriptMark): boolean => mark.handwriting?.doubt !== undefined;

/** Marks given by hand to this student settle a doubt, if they cover every answer that it bears on. */
export function withHandwriting(
  marks: readonly ScriptMark[],
  handwriting: ReadonlyMap<string, Handwriting> | undefined,
  ruled: readonly { readonly label: string }[],
): readonly ScriptMark[] {
  if (!handwriting) return marks;
  const isRuled = (label: string): boolean => ruled.some((ruling) => isWithin(label, ruling.label));
  return marks.map((mark) => {
    const own = handwriting.get(mark.label);
    return { ...mark, handwriting: own?.doubt?.bearsOn.every(isRuled) ? { picture: own.picture } : own };
  });
}
