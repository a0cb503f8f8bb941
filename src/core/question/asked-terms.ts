import { memo } from '../memo.js';
import { askingTextsOf } from '../problem/contents.js';
import type { Terms } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import type { Template } from '../problem/template.js';

/** For each word of the working, the other terms for it, and how a question may write each. */
const SYNONYMS: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  precision: { PPV: /\bPPV|positive\s+predictive\s+value/i },
  recall: { sensitivity: /\bsensitivit/i, TPR: /\bTPR|true\s+positive\s+rate/i },
  specificity: { TNR: /\bTNR|true\s+negative\s+rate/i },
};

function firstTermsIn(texts: readonly Template[]): Terms | undefined {
  const words = texts.map(({ text }) => text.replace(/\{\{.*?\}\}/gs, ' ')).join(' ');
  const terms = Object.entries(SYNONYMS).flatMap(([usual, others]) => {
    const [first] = Object.entries({ [usual]: new RegExp(usual, 'i'), ...others })
      .map(([term, pattern]) => ({ term, at: words.search(pattern) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at);
    return first && first.term !== usual ? [[usual, first.term] as const] : [];
  });
  return terms.length > 0 ? Object.fromEntries(terms) : undefined;
}

const termsByPart = memo(({ stem, parts }: Problem): ReadonlyMap<string, Terms | undefined> => {
  const whole = [...(stem ? [stem] : []), ...parts.flatMap(askingTextsOf)];
  return new Map(parts.map((part) => [part.label, firstTermsIn([...askingTextsOf(part), ...whole])]));
});

/**
 * The terms in which to explain a part or one of its cells: PPV where PPV is asked. Of several names for one rate,
 * it is the first that the part uses, or else the first in the question. A course's terms apply after these.
 */
export function askedTerms(problem: Problem, label: string): Terms | undefined {
  return termsByPart(problem).get(label.replace(/\..*/, ''));
}
