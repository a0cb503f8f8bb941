import type { Problem } from '../../core/problem/problem.js';
import { describeFault } from '../../core/problem/source.js';

export function pictureWarnings(problems: readonly Problem[]): string[] {
  return [...new Set(problems)].flatMap(({ file, pictureFaults = [] }) =>
    pictureFaults.map((fault) => `${describeFault(file, fault)}. It is printed as it was typed`),
  );
}
