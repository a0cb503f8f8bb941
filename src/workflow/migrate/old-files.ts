import type { Tally } from '../../class/results/changes.js';
import { InputError } from '../../core/message/input-error.js';
import { isObject, parsedJson, StoredFormat } from '../../core/stored/format.js';
import {
  listOf,
  mapOf,
  matching,
  NUMBER,
  object,
  oneOf,
  optional,
  TEXT,
  unchecked,
} from '../../core/stored/schema.js';
import type { Folder } from '../folder/folder.js';
import { LAST_RUN } from '../grade/paths.js';

// The files in which releases 1.0 and 1.1 kept what a person had decided.

interface OldReceipt {
  readonly name: string;
  readonly source?: string;
  readonly time: string;
  readonly columns: readonly string[];
}

/** What was said of a row in doubt. */
export interface Settlement {
  /** Hashed from the row's contents; for `seen`, from that and whether it was left out. */
  readonly key: string;
  readonly choice: 'count' | 'drop' | 'seen';
  readonly student?: string;
  readonly sheet?: string;
  readonly about?: string;
}

/** Hashes of a student's answers: those that were up for review, and those that each override was given for. */
export interface Seen {
  readonly shown?: Readonly<Record<string, readonly number[]>>;
  readonly marked?: Readonly<Record<string, number>>;
}

export const INDEX = new StoredFormat(
  object<{ files: readonly OldReceipt[] }>({
    files: listOf(
      object<OldReceipt>({
        name: matching(/^[^./\\][^/\\]*$/),
        source: optional(TEXT),
        time: TEXT,
        columns: listOf(TEXT),
      }),
    ),
  }),
);

const SEEN = object<Seen>({ shown: optional(mapOf(listOf(NUMBER))), marked: optional(mapOf(NUMBER)) });

export const MARKED = new StoredFormat(
  object<{ students: readonly (readonly [string, Seen])[] }>({
    students: {
      json: {
        type: 'array',
        items: { type: 'array', items: [TEXT.json, SEEN.json], minItems: 2, maxItems: 2 },
      },
    },
  }),
);

export const SETTLED = new StoredFormat(
  object<{ rows: readonly Settlement[] }>({
    rows: listOf(
      object<Settlement>({
        key: TEXT,
        choice: oneOf('count', 'drop', 'seen'),
        student: optional(TEXT),
        sheet: optional(TEXT),
        about: optional(TEXT),
      }),
    ),
  }),
);

export const CORRECTIONS = new StoredFormat(
  object<{ problems: readonly { id: string; source: string }[] }>({
    problems: listOf(object({ id: TEXT, source: TEXT })),
  }),
);

export const DEADLINE = new StoredFormat(
  object<{ due: string; latePenalty?: string }>({ due: TEXT, latePenalty: optional(TEXT) }),
);

export const OLD_RUN = new StoredFormat(
  object<{ rekeyed: readonly string[]; tally?: Tally }>({ rekeyed: listOf(TEXT), tally: unchecked() }),
);

interface OldFiles {
  readonly files: readonly OldReceipt[];
  readonly seen: ReadonlyMap<string, Seen>;
  readonly settlements: readonly Settlement[];
  readonly corrections: readonly { readonly id: string; readonly source: string }[];
  readonly deadline?: { readonly due: string; readonly latePenalty?: string };
  readonly rekeyed: readonly string[];
}

/** The paths of the files that were read are added to `replaced`. Marks depend on them, so damage is refused. */
export async function readOldFiles(
  folder: Folder,
  replaced: Map<string, string | undefined>,
): Promise<OldFiles> {
  const textAt = async (path: string): Promise<string> => new TextDecoder().decode(await folder.read(path));
  async function read<T>(path: string, format: StoredFormat<T>): Promise<T | undefined> {
    if (!(await folder.has(path))) return undefined;
    const { value } = format.readFile(await textAt(path), folder.shown(path));
    if (!value) throw new InputError(`${folder.shown(path)}: this file is damaged; restore it from a copy`);
    replaced.set(path, undefined);
    return value;
  }
  // Release 1.0 wrote no version.
  const run = parsedJson(await textAt(LAST_RUN));
  if (isObject(run) && !('format' in run)) replaced.set(LAST_RUN, JSON.stringify({ format: 1, ...run }));
  return {
    files: (await read('received/index.json', INDEX))?.files ?? [],
    seen: new Map((await read('received/marked.json', MARKED))?.students),
    settlements: (await read('received/settled.json', SETTLED))?.rows ?? [],
    corrections: (await read('received/corrections.json', CORRECTIONS))?.problems ?? [],
    deadline: await read('deadline.json', DEADLINE),
    rekeyed: (isObject(run) ? OLD_RUN.check({ format: 1, ...run }).value?.rekeyed : undefined) ?? [],
  };
}
