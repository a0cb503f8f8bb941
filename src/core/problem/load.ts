import { InputError } from '../message/input-error.js';
import { checkSchema } from './check-schema.js';
import { parseYaml } from './field.js';
import type { Paper } from './paper.js';
import { type PictureReader, withPictures } from './pictures.js';
import type { Problem } from './problem.js';
import { readPaper } from './read-paper.js';
import { readProblem } from './read-problem.js';
import { FileError, type SourceFile } from './source.js';
import { validatePaper, validateProblem } from './validators.js';

/** Reads a problem, or a paper if it lists `questions`. Refuses it with every fault that it has. */
export function loadDefinition(id: string, source: SourceFile, readPicture?: PictureReader): Problem | Paper {
  const { root, data } = parseYaml(source);
  const isPaper = root.get('questions').node !== undefined && root.get('parts').node === undefined;
  checkSchema(isPaper ? validatePaper : validateProblem, root, data);
  const definition = isPaper ? readPaper(id, root) : readProblem(id, root);
  if (root.yaml.faults.length > 0) throw new FileError(root.yaml.file, root.yaml.faults);
  return readPicture && definition.kind === 'problem' ? withPictures(definition, readPicture) : definition;
}

export function loadProblem(id: string, source: SourceFile, readPicture?: PictureReader): Problem {
  const definition = loadDefinition(id, source, readPicture);
  if (definition.kind === 'problem') return definition;
  throw new InputError(`${source.path}: this is a paper; name one of its problems`);
}
