import { InputError } from '../../../message/input-error.js';
import { LIMITS } from '../../../message/limits.js';
import { quoted } from '../../../message/phrase.js';
import { isReservedName } from '../../../sheets/file-names.js';
import { textIn } from '../../../workflow/input.js';
import { inputOf } from '../jobs/context.js';
import type { Library } from '../bank/library.js';
import { idOfFile } from '../bank/text-bank.js';

const isTaken = ({ bank }: Library, id: string): boolean =>
  id.toLowerCase() === 'paper' || bank.ids.some((each) => each.toLowerCase() === id.toLowerCase());

/** Keeps a new problem under `wanted`, or under that and a number. Gives its id. */
export function begin(library: Library, wanted: string, text: string, isSaved: boolean = false): string {
  let id = wanted;
  for (let number = 2; isTaken(library, id); number++) id = `${wanted}-${number}`;
  library.keep(id, { text, isSaved });
  return id;
}

/** A copy under a new id, since question codes that are already out must keep meaning the original. */
export function adapt(library: Library, id: string): string {
  const text = library.sources[id]?.text ?? '';
  return begin(library, `my-${id}`, text.replace(/^(# yaml-language-server: \$schema=)\.\.\//, '$1'));
}

export async function beginFromFile(library: Library, file: File): Promise<string> {
  if (!/\.ya?ml$/i.test(file.name))
    throw new InputError(`${file.name}: this is not a problem; choose a .yaml file`);
  const text = (await textIn(inputOf(file), LIMITS.problemBytes)).replace(/\r\n?/g, '\n');
  const id = idOfFile(file.name);
  return library.ownProblem(id)?.text === text ? id : begin(library, id, text, !isTaken(library, id));
}

/** Why a problem cannot be given this id, if it cannot. */
export function idFault(library: Library, id: string): string | undefined {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u.test(id) || isReservedName(id))
    return `${quoted(id)} cannot be an id; use letters, digits and hyphens, such as spam-filter`;
  return isTaken(library, id)
    ? `there is already a problem or paper ${quoted(id)}; choose another id`
    : undefined;
}
