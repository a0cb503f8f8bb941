import { memo } from '../core/memo.js';

const collator = memo(() => new Intl.Collator('en', { numeric: true }));

/** For sorting names as a person would, with `2` before `10`. */
export const naturalOrder = (a: string, b: string): number => collator().compare(a, b);
