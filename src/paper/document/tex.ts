import temml from 'temml';
import { memo } from '../../core/memo.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';

const SPELLED: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '`': '\\textasciigrave{}',
};

/** Plain text, made safe for TeX's text mode. */
export function escapeTex(text: string): string {
  return text.replace(/[\\^~`{}$&#_%]/g, (character) => SPELLED[character] ?? `\\${character}`);
}

/** Plain text as one term of a formula. It is cut wherever TeX would join two signs, as it makes a dash of `--`. */
export function textInMaths(text: string): string {
  const runs = text.split(/(?<=([-<>,']))(?=\1)/).filter((_, index) => index % 2 === 0);
  const tex = runs.map((run) => `\\text{${escapeTex(run)}}`).join('');
  return runs.length > 1 ? `{${tex}}` : tex;
}

/** Temml has no way to write a backtick that it does not turn into a quotation mark, so this stands in for one. */
const BACKTICK = '\uFDD0';

function typeset(tex: string, displayMode: boolean): string {
  try {
    return temml
      .renderToString(tex.replaceAll('\\textasciigrave{}', BACKTICK), {
        displayMode,
        throwOnError: true,
        xml: true,
      })
      .replaceAll(BACKTICK, '`');
  } catch (error) {
    const reason = (error instanceof Error ? error.message : '')
      .replace(/ at (position|end of input).*/s, '')
      .trim();
    throw new InputError(
      `the TeX ${quoted(tex)} cannot be typeset (${reason}); mend it, or write \\$ for a dollar sign`,
    );
  }
}

const inline = memo((tex: string) => typeset(tex, false));
const displayed = memo((tex: string) => typeset(tex, true));

/** Refuses TeX that cannot be typeset, with the reason. */
export function toMathml(tex: string, displayMode: boolean = false): string {
  return displayMode ? displayed(tex) : inline(tex);
}
