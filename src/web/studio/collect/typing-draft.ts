import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, mapOf, object, optional, TEXT } from '../../../core/stored/schema.js';
import type { OpenClass } from '../class/open-class.js';
import type { Studio } from '../studio.js';

/** The script being typed, which the browser holds until it joins the class. */
export interface TypingDraft {
  /** Empty until the sheet has been found. */
  readonly sheet: string;
  /** Who sat it, if not the student to whom it was issued. */
  readonly student?: string;
  /** The answers began as those of a script that is in. */
  readonly isReopened?: boolean;
  /** The id of that script's student. */
  readonly from?: string;
  /** The row or upload that could not be read, whose time and sender the script keeps. */
  readonly mends?: { readonly id: string; readonly place: string; readonly cells?: string };
  /** It is not the sheet's own script, so it cannot be saved without a student's id. */
  readonly isAnothers?: boolean;
  /** By label. For a written part it is the text, if the script came with any. */
  readonly answers: Readonly<Record<string, string>>;
  /** By label, for written parts. */
  readonly marks?: Readonly<Record<string, string>>;
}

export const TYPING_DRAFT: StoredFormat<TypingDraft> = new StoredFormat(
  object<TypingDraft>({
    sheet: TEXT,
    student: optional(TEXT),
    isReopened: optional(BOOLEAN),
    from: optional(TEXT),
    mends: optional(
      object<NonNullable<TypingDraft['mends']>>({ id: TEXT, place: TEXT, cells: optional(TEXT) }),
    ),
    isAnothers: optional(BOOLEAN),
    answers: mapOf(TEXT),
    marks: optional(mapOf(TEXT)),
  }),
);

export const typingDraft = ({ saved }: Studio, open: OpenClass): TypingDraft =>
  saved.get(open.savedName('typing'), TYPING_DRAFT) ?? { sheet: '', answers: {} };

export const saveTyping = ({ saved }: Studio, open: OpenClass, draft: TypingDraft | undefined): void =>
  saved.set(open.savedName('typing'), draft);
