import type { Paper } from './paper.js';
import type { Problem } from './problem.js';

/** Problem and paper files, with every revision. A name that a person gives goes through `openLatest`. */
export interface Bank {
  readonly ids: readonly string[];
  /** By id or by path; refuses an unknown or faulty one. `beside` is the paper that names it. */
  readonly open: (name: string, beside?: Paper) => Problem | Paper;
  /** Whether it came with markscheme, and so may differ from one release to the next. */
  readonly isBundled?: (definition: Problem | Paper) => boolean;
}
