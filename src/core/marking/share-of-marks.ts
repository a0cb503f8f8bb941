import { type Exact, HUNDRED, isZero } from '../number/exact.js';
import { toShortText } from '../number/format.js';

/** What a paper's credit earns, in words. */
export const shareOfMarks = (share: Exact): string =>
  isZero(share) ? 'no marks' : `${toShortText(share.mul(HUNDRED), 1)}% of the marks`;
