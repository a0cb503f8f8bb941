import { memo } from '../memo.js';
import { askingTextsOf } from '../problem/contents.js';
import type { Terms } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import { inTerms } from '../problem/terms.js';
import type { Template } from '../problem/template.js';

/** For each word of the working, the other terms for it, and how a question may write each. */
const SYNONYMS: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  precision: { PPV: /\bPPV|positive\s+predictive\s+value/i },
  recall: { sensitivity: /\bsensitivit/i, TPR: /\bTPR|true\s+positive\s+rate/i },
  specificity: { TNR: /\bTNR|true\s+negative\s+rate/i },
};

function termsAsIn(texts: readonly Template[], course: Terms | undefined): Terms | undefined {
  const words = texts.map(({ text }) => text.replace(/\{\{.*?\}\}/gs, ' ')).join(' ');
  const terms = Object.entries(SYNONYMS).flatMap(([usual, others]) => {
    const [first] = Object.entries({ [usual]: new RegExp(usual, 'i'), ...others })
      .map(([term, pattern]) => ({ term, at: words.search(pattern) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at);
    return first && first.term !== usual ? [[usual, inTerms(first.term, course)] as const] : [];
  });
  return terms.length > 0 ? { ...course, ...Object.fromEntries(terms) } : course;
}

const termsByPart = memo(({ stem, parts, conventions }: Problem): ReadonlyMap<string, Terms | undefined> => {
  const whole = [...(stem ? [stem] : []), ...parts.flatMap(askingTextsOf)];
  return new Map(
    parts.map((part) => [part.label, termsAsIn([...askingTextsOf(part), ...whole], conventions?.terms)]),
  );
});

/**
 * The terms in which to explain a part or one of its cells: PPV where PPV is asked. Of several names for one rate,
 * it is the first that the part uses, or else the first in the question. The course's own words replace either.
 */
export function askedTerms(problem: Problem, label: string): Terms | undefined {
  return termsByPart(problem).get(label.replace(/\..*/, ''));
}
