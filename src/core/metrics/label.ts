import { words } from '../working/step.js';
import type { Label, StepName } from '../working/working.js';

/** A name with a class, a rank or a threshold below it, as in TP₂. Neither may hold anything special to TeX. */
export function subscripted(name: string, subscript: string | number | undefined): StepName {
  if (subscript === undefined) return words(name);
  const tex = `\\text{${name}}_{\\text{${subscript}}}`;
  return { text: `${name}[${subscript}]`, tex, id: name, subscript: String(subscript) };
}

/** A letter that is written the same way as text and as TeX. */
export function symbol(text: string): Label {
  return { text, tex: text };
}

/** A formula in words: the sum of `term`, divided by `divisor`. */
export function sumOver(term: string, divisor: Label): Label {
  return {
    text: `Σ(${term}) / ${divisor.text}`,
    tex: `\\frac{\\sum (\\text{${term.replaceAll(' × ', '} \\times \\text{')}})}{${divisor.tex}}`,
  };
}
