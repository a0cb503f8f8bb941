import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { StoredFormat } from '../../core/stored/format.js';
import { AMOUNT, object, optional, TEXT } from '../../core/stored/schema.js';
import { type Lms, type LmsTrouble, MOST_SAVED } from '../scorm/lms.js';
import { type Keeper, NOTHING, type Saved, SAVED_WORK } from './saved.js';

interface Suspended {
  readonly paperId: string;
  /** As the roster has it. */
  readonly student: string;
  /** Makes each text differ from the last: Moodle does not send again what it once failed to send. */
  readonly turn: number;
  readonly work: Saved;
  /** The key of a sheet that is closed. The LMS keeps its hand-in, and shows this to nobody else. */
  readonly lastKey?: string;
}

/** `cmi.suspend_data`, before it is deflated and written in base 64. */
export const SUSPENDED: StoredFormat<Suspended> = new StoredFormat(
  object<Suspended>({
    paperId: TEXT,
    student: TEXT,
    turn: AMOUNT,
    work: SAVED_WORK.schema,
    lastKey: optional(TEXT),
  }),
);

/** Characters kept free, so that the last answers that fitted still fit beside the count of hand-ins and `isBehind`. */
const SPARE = 96;

const packed = (value: Suspended): string =>
  base64urlnopad.encode(deflateSync(strToU8(SUSPENDED.text(value)), { level: 9 }));

function unpacked(text: string): Suspended | undefined {
  try {
    return SUSPENDED.read(strFromU8(inflateSync(base64urlnopad.decode(text)))).value;
  } catch {
    return undefined;
  }
}

/** What the LMS holds of this student's work on a paper. */
export function suspendedIn(lms: Lms, paperId: string): Suspended | undefined {
  const held = unpacked(lms.saved);
  return held?.paperId === paperId ? held : undefined;
}

/** The key that this student's hand-ins carry, whichever sheet they open. */
export function keyInLms(lms: Lms, paperId: string): string | undefined {
  const held = suspendedIn(lms, paperId);
  return held?.work.returnKey ?? held?.lastKey;
}

/** Work that is kept in an LMS, which shows it to its own student alone. It is sent at the next `commit`. */
export class InLms implements Keeper {
  private latest: Saved | undefined;
  /** The last that was short enough. */
  private fitted: Saved;
  private turn: number;
  private isTooLong = false;
  private hasFailed = false;
  /** The LMS has been given a change, but not yet told to commit it. */
  private isWaiting = false;

  constructor(
    private readonly lms: Lms,
    private readonly paperId: string,
    private readonly student: string,
  ) {
    const held = unpacked(lms.saved);
    this.fitted = held?.paperId === paperId && held.student === student ? held.work : NOTHING;
    this.latest = held || lms.saved === '' ? this.fitted : undefined;
    this.turn = held?.turn ?? 0;
  }

  get trouble(): LmsTrouble | undefined {
    if (!this.lms.isRecording) return 'preview';
    return this.hasFailed ? 'lms-failed' : this.isTooLong ? 'too-long' : undefined;
  }

  read(): Saved | undefined {
    return this.latest;
  }

  write(saved: Saved): void {
    this.latest = saved;
    this.turn++;
    const { paperId, student, turn } = this;
    const lastKey = saved.returnKey ? undefined : keyInLms(this.lms, paperId);
    const textOf = (work: Saved): string => packed({ paperId, student, turn, work, lastKey });
    const fitting = (work: Saved): string | undefined => {
      const text = textOf(work);
      return text.length <= MOST_SAVED - SPARE ? text : undefined;
    };
    // The copy of the last hand-in gives way first, and then the answers. The key and the count of hand-ins never do.
    const bare = { ...saved, handedIn: undefined };
    const text = fitting(saved) ?? fitting(bare);
    this.isTooLong = text === undefined;
    if (text) this.fitted = saved;
    this.isWaiting = this.lms.save(text ?? textOf({ ...bare, answers: this.fitted.answers, isBehind: true }));
    if (!this.isWaiting) this.hasFailed = true;
  }

  commit(): void {
    if (this.isWaiting) this.hasFailed = !this.lms.commit();
    this.isWaiting = false;
  }
}
