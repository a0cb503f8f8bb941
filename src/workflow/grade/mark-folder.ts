import { answersToMark, markingAlike } from '../../class/decisions/by-hand/piles.js';
import { plainScript } from '../../class/decisions/by-hand/plain-marks.js';
import type { Decision, Line, Step } from '../../class/decisions/decision.js';
import { nextStep } from '../../class/decisions/log.js';
import type { FromLms } from '../../class/intake/lms/returns.js';
import type { Submission } from '../../class/intake/responses/submission.js';
import type { Issue } from '../../class/issues/issue.js';
import type { LateRules } from '../../class/late/rules.js';
import { markClass } from '../../class/mark-class.js';
import { outlineOf } from '../../class/mark-script.js';
import type { MarkedClass } from '../../class/marked.js';
import { keyedProblems } from '../../class/rekey.js';
import { memo } from '../../core/memo.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Progress } from '../../core/message/progress.js';
import type { Change } from '../folder/change.js';
import type { Folder } from '../folder/folder.js';
import { rememberedUrl } from '../generate/settings.js';
import type { JobTools } from '../job-tools.js';
import { readRecord } from '../record-file.js';
import { STACK } from '../scan/paths.js';
import type { ScannedResponses } from '../scan/responses.js';
import { keyNotes, type Rekey, rekeying } from './keys.js';
import { lateNotes, lateRulesIn, settingDeadline } from './late-rules.js';
import { openLog } from './log-file.js';
import { refuseMisplaced } from './misplaced.js';
import { decisionsOf, type Orders, undoing } from './orders.js';
import { receive, type ReceiveOptions } from './received.js';
import { type ReceivedRead, submissionsIn } from './response-files.js';
import { readWaysIn } from './ways-in.js';

export interface MarkOptions extends LateRules, ReceiveOptions, Orders {
  readonly rekey?: Rekey;
  /** Give each mark that a person has given to the waiting answers that are like it. */
  readonly alike?: boolean;
  /** Which face is asking; the command line, if left out. */
  readonly via?: string;
  readonly progress?: Progress;
}

export interface MarkedFolder extends MarkedClass {
  /** With all that this run adds. */
  readonly log: readonly Line[];
  /** What the ways in hold and the stored log does not, which must go into it before any newer decision. */
  readonly unlogged: { readonly after: number; readonly steps: readonly Step[] };
  readonly files: readonly ReceivedRead[];
  readonly submissions: readonly Submission[];
  /** Left out unless an LMS's zip or worksheet was read. */
  readonly fromLms?: FromLms;
  readonly scanned?: ScannedResponses;
  /** What was read, and how. */
  readonly notes: readonly string[];
  /** None of these holds a script. */
  readonly warnings: readonly string[];
  /** Stores the copies and the log. Gives any further notes. */
  readonly keep: (change: Change) => Promise<string[]>;
}

/** Release 1.1 took anyone whom a later roster lacked to have left, so some of these may still be in the class. */
function leaversWithWork({ entries }: MarkedClass): string[] {
  const ids = entries.flatMap(({ student, script, excuse }) =>
    script && excuse === 'left' ? quoted(student.id) : [],
  );
  const mend = 'for anyone who is still in the class, give a roster with no in a column headed "left"';
  return ids.length > 0
    ? [`excused as having left, though they have work here: ${listedBriefly(ids)}; ${mend}`]
    : [];
}

/** Marks all that a folder holds, with whatever this run adds to it. It writes nothing. */
export async function markFolder(
  folder: Folder,
  tools: JobTools,
  options: MarkOptions,
): Promise<MarkedFolder> {
  const { via = 'command line', rekey, progress } = options;
  const record = await readRecord(folder);
  const log = await openLog(folder, tools.now());
  const after = nextStep(log.lines());
  const decide = (decisions: readonly Decision[]): boolean => log.add([{ via, decisions }]);
  await refuseMisplaced(
    folder,
    log.lines(),
    options.files.map(({ source }) => source),
  );
  decide(undoing(options.undo ?? [], log.lines()));
  decide(settingDeadline(lateRulesIn(log.lines()), options, tools.timeZone()));
  const keys = rekey && rekeying(record, log.lines(), rekey);
  decide(keys?.decisions ?? []);
  const problems = keyedProblems(record, log.lines());
  const outline = outlineOf(record, problems);

  const receiving = await receive(folder, { record, outline }, log, options, tools.now());
  const { files } = receiving;
  decide(receiving.decisions);
  const scanned = (await folder.has(STACK))
    ? await (await import('../scan/responses.js')).scannedResponses(folder, log.lines(), problems)
    : undefined;
  log.add(scanned?.steps ?? []);
  // The scans come first, so that a table corrects them.
  const gathered = async (all: readonly ReceivedRead[]): Promise<Submission[]> => [
    ...(scanned?.submissions ?? []),
    ...(await submissionsIn(all, outline)),
  ];
  const [submissions, earlier] = [
    await gathered(files),
    receiving.before && (await gathered(receiving.before)),
  ];

  const mark = (all: readonly Submission[], issues?: readonly Issue[]): MarkedClass =>
    markClass(record, all, log.lines(), { problems, issues, progress });
  const first = mark(submissions, scanned?.issues);
  const before = memo(() => (earlier ? mark(earlier) : first));
  const ways = await readWaysIn(folder, log.lines(), files, { now: first, before });
  const issues = [...(scanned?.issues ?? []), ...ways.issues];
  let marked = log.add(ways.steps) || ways.issues.length > 0 ? mark(submissions, issues) : first;
  if (options.alike) {
    const scripts = marked.scripts.map((script) => plainScript(script, problems));
    if (decide(markingAlike(answersToMark(scripts, record.sheets)))) marked = mark(submissions, issues);
  }
  // Settling whose a script is can raise the next issue, which the same command may settle too.
  const made = new Set<string>();
  const isNew = (decision: Decision): boolean => made.size < made.add(JSON.stringify(decision)).size;
  // An issue's id is in hex, and is gone once settled; only a code can name the next.
  const codesIn = (names?: readonly string[]): string[] | undefined =>
    names?.filter((name) => !/^[\da-f]+$/i.test(name));
  const again = {
    accept: codesIn(options.accept),
    ignore: codesIn(options.ignore),
    handedIn: options.handedIn,
  };
  for (
    let orders: Orders = options;
    decide(decisionsOf(orders, marked, submissions).filter(isNew));
    orders = again
  )
    marked = mark(submissions, issues);

  const restored = receiving.restored.map((decision) => ({ via, decisions: [decision] }));
  const uploads = submissions.filter(({ uploader }) => uploader?.lms);
  const worksheet = files.findLast((file) => file.worksheet)?.worksheet;
  return {
    ...marked,
    url: await rememberedUrl(folder),
    log: log.lines(),
    unlogged: { after, steps: [...restored, ...(scanned?.steps ?? []), ...ways.steps] },
    files,
    submissions,
    fromLms: uploads.length > 0 || worksheet ? { uploads, worksheet } : undefined,
    scanned,
    notes: [
      ...files.flatMap(({ note }) => note ?? []),
      ...keyNotes(log.lines()),
      ...lateNotes(lateRulesIn(log.lines()), marked.scripts),
    ],
    warnings: [
      ...[log, keys, ...files, scanned].flatMap((each) => each?.warnings ?? []),
      ...leaversWithWork(marked),
    ],
    keep: async (change) => log.save(change).then(() => receiving.keep(change)),
  };
}
