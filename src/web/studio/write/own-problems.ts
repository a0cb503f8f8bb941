import { base64 } from '@scure/base';
import { strToU8, zipSync } from 'fflate';
import { type FileInZip, filesInZip } from '../../../class/intake/unzip.js';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { quoted } from '../../../core/message/phrase.js';
import { wholeIdOf } from '../../../core/problem/cut-id.js';
import { picturesIn } from '../../../core/problem/picture-syntax.js';
import type { Problem } from '../../../core/problem/problem.js';
import type { SheetRecord } from '../../../paper/sheets/record.js';
import { canBeProblemId } from '../../../paper/sheets/file-names.js';
import { bytesIn, textIn } from '../../../workflow/input.js';
import { inputOf } from '../jobs/context.js';
import type { Library, OwnProblem } from '../bank/library.js';
import { idOfFile, picturesAsText, pictureReader } from '../bank/text-bank.js';
import { blobOf, fileNameOf } from '../class/files.js';

const isTaken = ({ bank }: Library, id: string): boolean =>
  id.toLowerCase() === 'paper' || bank.ids.some((each) => each.toLowerCase() === id.toLowerCase());

/** Keeps a new problem under `wanted`, or under that and a number. Gives its id. */
export function addProblem(library: Library, wanted: string, problem: OwnProblem): string {
  let id = wanted;
  for (let number = 2; isTaken(library, id); number++) id = `${wanted}-${number}`;
  library.keep(id, problem);
  return id;
}

/** A copy under a new id, since question codes that are already out must keep meaning the original. */
export function adapt(library: Library, id: string): string {
  const { text = '', pictures } = library.sourceFor(id) ?? {};
  return addProblem(library, `my-${id}`, {
    text: text.replace(/^(# yaml-language-server: \$schema=)\.\.\//, '$1'),
    pictures,
    isSaved: false,
  });
}

/** The id here of a problem that a class was set. Someone's own is copied from the record, unless it is here already. */
export function idInLibrary(library: Library, problem: Problem, record: SheetRecord): string {
  const { sources } = library;
  const {
    file: { text },
    pictures = {},
  } = problem;
  const id = wholeIdOf(problem);
  const wasBundled = record.problems.find((each) => each.id === problem.id)?.path === undefined;
  if (sources[id] && (wasBundled || sources[id].text === text)) return id;
  const copy = Object.keys(library.own).find((each) => sources[each]?.text === text);
  return copy ?? addProblem(library, id, { text, pictures: picturesAsText(pictures), isSaved: false });
}

const YAML = /\.ya?ml$/i;
const MOST_ZIPPED = 200;

/** The one problem in a zip such as `problemFile` gives, and the pictures beside it. */
async function unzipped(
  zip: File,
): Promise<{ readonly file: File; readonly pictures: OwnProblem['pictures'] }> {
  const bytes = await bytesIn(inputOf(zip), LIMITS.responsesBytes);
  const isWanted = ({ name, size }: FileInZip): boolean =>
    /\.(ya?ml|png|jpe?g)$/i.test(name) &&
    !name.startsWith('__MACOSX') &&
    size <= Math.max(LIMITS.pictureBytes, LIMITS.problemBytes);
  const entries: (readonly [string, Uint8Array])[] = [];
  for await (const file of filesInZip(zip.name, bytes))
    if (isWanted(file) && entries.length < MOST_ZIPPED) entries.push([file.name, await file.read()]);
  const [problem, another] = entries.filter(([path]) => YAML.test(path));
  if (!problem || another)
    throw new InputError(`${zip.name}: it should hold one problem; zip one .yaml file with its pictures`);
  const name = fileNameOf(problem[0]);
  const folder = problem[0].slice(0, -name.length);
  const pictures = entries
    .filter(([path]) => path.startsWith(folder) && !YAML.test(path))
    .map(([path, contents]) => [path.slice(folder.length), base64.encode(contents)] as const);
  return { file: new File([blobOf(problem[1])], name), pictures: Object.fromEntries(pictures) };
}

export async function addProblemFile(library: Library, given: File): Promise<string> {
  const { file, pictures } = /\.zip$/i.test(given.name)
    ? await unzipped(given)
    : { file: given, pictures: undefined };
  if (!YAML.test(file.name))
    throw new InputError(`${file.name}: this is not a problem; choose a .yaml file, or a zip of one`);
  const text = (await textIn(inputOf(file), LIMITS.problemBytes)).replace(/\r\n?/g, '\n');
  const id = idOfFile(file.name);
  const held = library.ownProblem(id);
  const hasPicture = ([path, data]: readonly [string, string]): boolean =>
    (held?.pictures?.[path] ?? held?.pictures?.[fileNameOf(path)]) === data;
  return held?.text === text && Object.entries(pictures ?? {}).every(hasPicture)
    ? id
    : addProblem(library, id, { text, pictures, isSaved: !isTaken(library, id) });
}

/** Why a problem cannot be given this id, if it cannot. */
export function idFault(library: Library, id: string): string | undefined {
  if (!canBeProblemId(id))
    return `${quoted(id)} cannot be an id; use letters, digits and hyphens, such as spam-filter`;
  return isTaken(library, id)
    ? `there is already a problem or paper ${quoted(id)}; choose another id`
    : undefined;
}

/** The file to save: the YAML, or a zip of it and the pictures that it shows. */
export function problemFile(id: string, problem: OwnProblem): readonly [name: string, contents: Blob] {
  const read = pictureReader(problem);
  const pictures = picturesIn(problem.text).flatMap(({ path }) => {
    const bytes = path.split('/').includes('..') ? undefined : read(path);
    return bytes ? [[path, bytes] as const] : [];
  });
  if (pictures.length === 0) return [`${id}.yaml`, blobOf(problem.text)];
  return [
    `${id}.zip`,
    blobOf(zipSync({ [`${id}.yaml`]: strToU8(problem.text), ...Object.fromEntries(pictures) })),
  ];
}
