import { base64 } from '@scure/base';
import { isScalar, parseDocument, visit } from 'yaml';
import { wholeIdOf } from '../../../core/problem/cut-id.js';
import type { Problem } from '../../../core/problem/problem.js';
import type { Contents } from '../../../workflow/folder/folder.js';

/** Where a class keeps its paper and any problems that are not bundled, for the command line to carry on from. */
const SOURCES = 'paper';
export const PAPER: string = `${SOURCES}/paper.yaml`;

interface PaperFiles {
  readonly pathOf: (problem: Problem) => string;
  readonly files: ReadonlyMap<string, Contents>;
}

/** Pictures go beside their problem, so one that has a picture of the same name as another's gets a folder. */
export function paperFiles(text: string, own: readonly Problem[]): PaperFiles {
  const namesIn = ({ pictures = {} }: Problem): string[] =>
    Object.keys(pictures).map((name) => name.toLowerCase());
  const clashes = (one: Problem, other: Problem): boolean =>
    wholeIdOf(one) !== wholeIdOf(other) && namesIn(one).some((name) => namesIn(other).includes(name));
  const apart = new Set(own.filter((one) => own.some((other) => clashes(one, other))).map(wholeIdOf));
  const folderOf = (id: string): string => (apart.has(id) ? `${SOURCES}/${id}` : SOURCES);
  const pathOf = (problem: Problem): string => `${folderOf(wholeIdOf(problem))}/${wholeIdOf(problem)}.yaml`;

  const paper = parseDocument(text);
  visit(paper, {
    Pair: (_, { key }) =>
      isScalar(key) && !['questions', 'from', 'problem'].includes(String(key.value)) ? visit.SKIP : undefined,
    Scalar(place, node) {
      const id = String(node.value);
      if (place !== 'key' && apart.has(id)) node.value = `${id}/${id}.yaml`;
    },
  });
  const files = new Map<string, Contents>([[PAPER, apart.size > 0 ? paper.toString() : text]]);
  for (const problem of own) {
    files.set(pathOf(problem), problem.file.text);
    for (const [name, { data }] of Object.entries(problem.pictures ?? {}))
      files.set(`${folderOf(wholeIdOf(problem))}/${name}`, base64.decode(data));
  }
  return { pathOf, files };
}
