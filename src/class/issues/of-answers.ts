import { marksText } from '../../core/marking/result.js';
import { isBlank } from '../../core/marking/tidy.js';
import { parseDecimal } from '../../core/number/exact.js';
import { sawOf } from '../decisions/marks.js';
import type { ScriptMark } from '../marked.js';
import type { Finding } from './issue.js';

/** For a written answer that holds only what looks like its mark. */
function misplacedMark({ given, outOf }: ScriptMark): string | undefined {
  const [, number = ''] = /^(\d+(?:[.,]\d+)?)(?: ?\/ ?\d+)?$/.exec(given.trim()) ?? [];
  if (!parseDecimal(number.replace(',', '.'))?.lte(outOf)) return undefined;
  return `It is only ${given.trim()}, which was taken as what the student wrote; if it is a mark, give it as one.`;
}

/** The first thing that an answer needs of a person, if it needs anything. */
export function findingIn(mark: ScriptMark): Finding | undefined {
  const { label, verdict, feedback, handwriting, dispute, stale, doubt } = mark;
  if (handwriting?.doubt) return { code: 'unchecked-reading', label, why: handwriting.doubt.why };
  if (mark.isMoot) return undefined;
  if (dispute !== undefined) return { code: 'dispute', label, why: dispute };
  if (stale) return { code: 'stale-mark', label, mark: stale };
  if (mark.override) return undefined;
  const saw = sawOf([mark]);
  if (verdict === 'unreadable') return { code: 'unreadable-answer', label, why: feedback, saw };
  if (verdict === 'unmarked')
    return isBlank(mark.given)
      ? {
          code: 'blank-answer',
          label,
          why: 'Nothing was given. If there is a paper script, look there.',
          saw,
        }
      : { code: 'unmarked', label, why: misplacedMark(mark) ?? feedback };
  const kept = `It keeps ${marksText(mark.marks)} unless you say otherwise.`;
  return doubt === undefined ? undefined : { code: 'mark-in-doubt', label, why: `${doubt} ${kept}` };
}
