import { StoredFormat } from '../../core/stored/format.js';
import { listOf, object, TEXT, tupleOf } from '../../core/stored/schema.js';
import { type Folder, readIfWhole } from './folder.js';

/** A rename to a path that is free. It destroys nothing, so it can be taken back. */
export type Move = readonly [from: string, to: string];

export const JOURNAL: StoredFormat<{ moves: readonly Move[] }> = new StoredFormat(
  object({ moves: listOf(tupleOf<Move>(TEXT, 2)) }),
);

/** A folder may have come from someone else, and its journal must not reach outside it. */
const isInside = (path: string): boolean => !path.split(/[/\\]/).includes('..');

const journalIn = (stage: string): string => `${stage}/moves.json`;

/** Whether a job was cut short, or is at work, between its first move and its last. */
export const hasBegunMoves = (folder: Folder, stage: string): Promise<boolean> =>
  folder.has(journalIn(stage));

/** Makes the moves, having first noted them in `stage`. They stand only once that note is gone. */
export async function makeMoves(folder: Folder, stage: string, moves: readonly Move[]): Promise<void> {
  await folder.write(journalIn(stage), `${JOURNAL.text({ moves })}\n`);
  for (const [from, to] of moves) await folder.move(from, to);
  await folder.remove(journalIn(stage));
}

/** Takes back whichever of the noted moves were made. It may itself be cut short, and run again. */
export async function undoMoves(folder: Folder, stage: string): Promise<void> {
  const { moves = [] } = (await readIfWhole(folder, journalIn(stage), JOURNAL)) ?? {};
  for (const [from, to] of moves.toReversed()) {
    if (isInside(from) && isInside(to) && (await folder.has(to)) && !(await folder.has(from)))
      await folder.move(to, from);
  }
  await folder.remove(journalIn(stage));
}
