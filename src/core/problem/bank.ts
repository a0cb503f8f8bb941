import type { Paper } from './paper.js';
import type { Problem } from './problem.js';

/** Problems and papers by name. Each is read when it is first asked for. */
export interface Bank {
  readonly ids: readonly string[];
  /** By id or by path; refuses an unknown or faulty one. `beside` is the paper that names it. */
  readonly open: (name: string, beside?: Paper) => Problem | Paper;
  /** Whether it came with markscheme, and so may differ from one release to the next. */
  readonly isBundled?: (definition: Problem | Paper) => boolean;
}
