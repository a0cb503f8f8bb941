import { type Decision, withDecisions, withoutMerged } from '../../class/decisions/by-hand/decisions.js';
import { agreed } from '../../class/decisions/by-hand/opinions.js';
import { plainMark } from '../../class/decisions/by-hand/plain-marks.js';
import { queryKey, rowsByPlace, type Settlement } from '../../class/decisions/by-hand/settled.js';
import { TYPED, type TypedScript, withTypedScript } from '../../class/decisions/by-hand/typed-scripts.js';
import { outlineOf } from '../../class/grade-class.js';
import type { ScriptMark } from '../../class/graded.js';
import type { LateRules } from '../../class/late/rules.js';
import type { Outline } from '../../class/intake/responses/labels.js';
import { queryText } from '../../class/review.js';
import { comparable } from '../../class/students/identity.js';
import type { Progress } from '../../core/message/progress.js';
import { problemsOf } from '../../paper/sheets/issued.js';
import { type Change, changeFolder } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { lateRulesOf, readLateRules, saveLateRules } from '../grade/late-rules.js';
import { type FolderGrading, markFolder } from '../grade/mark-folder.js';
import { OVERRIDES_FILE } from '../grade/overrides-file.js';
import {
  INDEX,
  indexText,
  MARKED,
  markedAnswersText,
  readIndex,
  readSettled,
  RECEIVED,
  SETTLED,
  settledText,
} from '../grade/received-index.js';
import { receive, type ReceiveOptions } from '../grade/received.js';
import { textOf } from '../input.js';
import type { JobTools } from '../job-tools.js';
import { readRecord } from '../record-file.js';
import { markReceived } from './overview.js';

// What can be done to a class between two runs of `grade`. None of it writes `results/`.

async function changing(
  folder: Folder,
  tools: JobTools,
  work: (change: Change) => Promise<unknown>,
): Promise<void> {
  await changeFolder(folder, tools.now(), (change) => work(change).then(() => ({ warnings: [] })));
}

async function textAt(folder: Folder, path: string): Promise<string | undefined> {
  const bytes = await folder.read(path);
  return bytes && textOf(folder.shown(path), bytes, { keepsByteOrderMark: true });
}

export async function outlineIn(folder: Folder): Promise<Outline> {
  const record = await readRecord(folder);
  return outlineOf(record, problemsOf(record));
}

type Intake = Omit<ReceiveOptions, 'add'> & { readonly progress?: Progress };

/** Takes files in, or withdraws them, once it is sure that all that then counts can be marked. */
export function collect(folder: Folder, tools: JobTools, intake: Intake): Promise<void> {
  return changing(folder, tools, async (change) => {
    const receiving = await receive(folder, { ...intake, add: true }, tools.now());
    // One of two faulty files must be able to go.
    if (intake.files.length > 0) {
      const { markedAnswers } = await markFolder(
        folder,
        await readRecord(folder),
        receiving,
        intake,
        tools.timeZone(),
      );
      await change.save(MARKED, markedAnswersText(markedAnswers));
    }
    await receiving.keep(change);
  });
}

export function setLateRules(folder: Folder, tools: JobTools, given: LateRules): Promise<void> {
  return changing(folder, tools, async (change) =>
    saveLateRules(
      folder,
      change,
      lateRulesOf(await readLateRules(folder, tools.timeZone()), given, tools.timeZone()),
    ),
  );
}

/** `reopened` are the keys of settlements to forget. */
export async function settleDoubts(
  folder: Folder,
  tools: JobTools,
  added: readonly Settlement[],
  reopened: readonly string[] = [],
): Promise<void> {
  const save = (more: readonly Settlement[], gone: readonly string[]): Promise<void> =>
    changing(folder, tools, async (change) => {
      const keys = new Set([...gone, ...more.map(({ key }) => key)]);
      const kept = (await readSettled(folder)).filter(({ key }) => !keys.has(key));
      await change.save(SETTLED, settledText([...kept, ...more]));
    });
  const counted = added.filter(({ choice }) => choice === 'count');
  const isRival = ({ choice, student }: Settlement): boolean =>
    choice === 'count' && student !== undefined && counted.some((each) => each.student === student);
  await save(added, [...reopened, ...(await readSettled(folder)).filter(isRival).map(({ key }) => key)]);
  if (counted.length === 0) return;
  // Choosing one of a student's rows also settles the others.
  const { queries, rows } = await markReceived(folder, tools);
  const [byPlace, students] = [rowsByPlace(rows), counted.map(({ student = '' }) => comparable(student))];
  const passedOver = queries.filter(
    ({ student, reason }) => students.includes(comparable(student)) && reason.includes('as you chose it'),
  );
  await save(
    passedOver.map((query) => ({
      key: queryKey(query, byPlace.get(query.place)),
      choice: 'seen',
      about: queryText(query),
    })),
    [],
  );
}

/** Keeps a script that was typed from paper, with any marks given to its written answers. */
export function typeScript(
  folder: Folder,
  tools: JobTools,
  script: TypedScript,
  decisions: readonly Decision[],
): Promise<void> {
  return changing(folder, tools, async (change) => {
    const path = `${RECEIVED}/${TYPED}`;
    const [record, index] = [await readRecord(folder), await readIndex(folder)];
    const outline = outlineOf(record, problemsOf(record));
    await change.save(path, withTypedScript(await textAt(folder, path), script, outline));
    const receipt = { name: TYPED, time: tools.now().toISOString(), columns: [] };
    if (!index.files.some(({ name }) => name === TYPED))
      await change.save(INDEX, indexText({ ...index, files: [...index.files, receipt] }));
    if (decisions.length === 0) return;
    // Who else sat this sheet is not known here, so only a row that names the student is replaced.
    const sitting = { sheets: record.sheets, scripts: [] };
    const overrides = await textAt(folder, OVERRIDES_FILE);
    await change.save(OVERRIDES_FILE, withDecisions(overrides, decisions, outline, sitting));
  });
}

/** A decision for each of the wanted answers on which colleagues agree. */
function agreedIn({ scripts }: FolderGrading, isWanted: (mark: ScriptMark) => boolean): Decision[] {
  return scripts.flatMap(({ student, sheet, marks }) =>
    marks.filter(isWanted).flatMap((mark) => {
      const shared = agreed(mark.opinions ?? []);
      return shared ? { student, sheet: sheet.id, answer: plainMark(mark), ...shared, isMerged: true } : [];
    }),
  );
}

/**
 * Takes in or withdraws files of returned marking, and copies to overrides.csv the marks that nobody disputes.
 * Earlier copies are taken out first, so that the order in which files come back decides nothing.
 */
export async function mergeMarking(folder: Folder, tools: JobTools, intake: Intake): Promise<void> {
  const edit = (changed: (text: string | undefined) => string): Promise<void> =>
    changing(folder, tools, async (change) =>
      change.save(OVERRIDES_FILE, changed(await textAt(folder, OVERRIDES_FILE))),
    );
  const before = agreedIn(await markReceived(folder, tools), () => true);
  await collect(folder, tools, intake);
  if (before.length > 0) await edit((text) => withoutMerged(text, before));
  const grading = await markReceived(folder, tools);
  const decisions = agreedIn(grading, ({ isReturned = false }) => isReturned);
  const outline = await outlineIn(folder);
  const scripts = grading.scripts.map(({ student, sheet }) => ({ student, sheet: sheet.id }));
  if (decisions.length > 0)
    await edit((text) => withDecisions(text, decisions, outline, { sheets: grading.record.sheets, scripts }));
}
