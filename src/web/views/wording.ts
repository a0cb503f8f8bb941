import { capitalised, counted } from '../../core/message/phrase.js';
import type { Score } from '../../student/practice/saved.js';

const INITIALS = /\b(f\d|roc|auc|pr|mcc|npv|ppv|fpr|fnr|tpr|n?dcg|mrr|tp|fp|fn|tn)\b/gi;

/** A topic or mistake id as words: `roc-auc` is "ROC AUC". */
export function nameOf(id: string): string {
  return capitalised(id.replace(/[-_]/g, ' '))
    .replace(INITIALS, (word) => word.toUpperCase())
    .replace(/\bf beta\b/i, 'F-beta')
    .replace(/\b(multi class|cross validation|scikit learn|precision recall)\b/i, (words) =>
      words.replace(' ', '-'),
    );
}

const short = (marks: number): string => String(Math.round(marks * 100) / 100);

/** `1.5 of 2 marks`. */
export function scoreText({ marks, outOf }: Score): string {
  return `${short(marks)} of ${counted(short(outOf), 'mark')}`;
}

/** Never 100% while a mark is missing. */
export function percentText(share: number): string {
  return `${Math.min(Math.round(share * 100), share < 1 - 1e-9 ? 99 : 100)}%`;
}

/** A refusal, which is worded for the terminal, as a sentence. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.?]$/.test(message) ? '' : '.');
}

/** `4:05`, or `1:04:05`. */
export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const fields = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return fields
    .map((field) => String(field).padStart(2, '0'))
    .join(':')
    .replace(/^(00:)?0?/, '');
}
