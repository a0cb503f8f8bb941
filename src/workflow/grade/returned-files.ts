import type { Returned } from '../../class/decisions/by-hand/opinions.js';
import { otherPaper, paperNameOf } from '../../class/intake/responses/hand-in.js';
import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { counted } from '../../core/message/phrase.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { type Input, type InputFile, textIn } from '../input.js';
import type { ResponseFile } from './response-files.js';

/** A large file that does not begin like JSON is not read through. */
export function isMarkingFile(bytes: Uint8Array | undefined): boolean {
  const textOf = (most?: number): string => new TextDecoder().decode(bytes?.subarray(0, most));
  return textOf(200).includes('{') && /"markingFormat"\s*:/.test(textOf());
}

export async function markingFileIn(input: Input): Promise<InputFile | undefined> {
  if ('files' in input || !/\.json$/i.test(input.path) || input.size > LIMITS.responsesBytes)
    return undefined;
  // A file that cannot be opened is reported when the responses are read.
  return isMarkingFile(await input.read().catch(() => undefined)) ? input : undefined;
}

/** Returned marking with no responses beside it can only be meant for those that were received. */
export async function addingReturned<
  Options extends { readonly files: readonly Input[]; readonly add?: boolean },
>(options: Options): Promise<Options> {
  for (const input of options.files) if (!(await markingFileIn(input))) return options;
  return { ...options, add: true };
}

interface Sorted {
  readonly returned: readonly Returned[];
  /** The files that hold responses. */
  readonly others: readonly ResponseFile[];
  readonly notes: readonly string[];
}

/** Takes the marks from those of the files that colleagues have sent back. */
export async function readReturned(files: readonly ResponseFile[], record: SheetRecord): Promise<Sorted> {
  const [returned, others, notes]: [Returned[][], ResponseFile[], string[]] = [[], [], []];
  for (const each of files) {
    const file = await markingFileIn(each.input);
    if (!file) {
      others.push(each);
      continue;
    }
    const { parseMarkingFile, returnedIn } = await import('../../class/decisions/by-hand/marking-file.js');
    const { path } = file;
    const marking = parseMarkingFile(path, await textIn(file, LIMITS.responsesBytes));
    const other = otherPaper(marking, paperNameOf(record));
    if (other !== undefined) throw new InputError(`${path}: ${other}; add it to that paper's class`);
    const marks = returnedIn(path, marking);
    if (marks.length === 0)
      throw new InputError(
        `${path}: nothing in it has been marked, so it may be the file that was sent out; ask ${marking.marker} for the one that "Save my marks" gives`,
      );
    returned.push(marks);
    notes.push(
      `${path}: ${marking.marker} marked ${marks.length} of ${counted(marking.answers.length, 'answer')}`,
    );
  }
  return { returned: returned.flat(), others, notes };
}
