import type { VNode } from 'preact';
import type { HandIn, Refusal } from '../../class/intake/responses/hand-in.js';
import { type OwnSheet, sheetFor } from '../../student/homework/contents.js';
import { changedFrom } from '../../student/homework/handing-in.js';
import { listedBriefly } from '../../core/message/phrase.js';
import { type Chosen, HandInPicker } from '../views/hand-in-picker.js';
import type { Visit, Props } from './visit.js';

function ifOnPage({ contents }: Visit, handIn: HandIn | Refusal): HandIn | Refusal {
  return 'fault' in handIn || sheetFor(contents, handIn.student)?.id === handIn.sheet
    ? handIn
    : { fault: 'its sheet is not in this copy of the page; get the newest copy' };
}

export const isFor = (sheet: OwnSheet | undefined, handIn: HandIn): boolean => sheet?.id === handIn.sheet;

/** Puts a hand-in's answers on the open sheet. Gives what was done, or why not. */
export function restore(visit: Visit, handIn: HandIn | Refusal): HandIn | Refusal {
  if ('fault' in handIn) return handIn;
  if (!isFor(visit.script?.sheet, handIn)) return { fault: 'it is another student’s' };
  const lost = changedFrom(visit.script?.work.answers ?? {}, handIn.answers);
  if (
    lost.length > 0 &&
    !confirm(`The file will replace what you have here for ${listedBriefly(lost)}. Go on?`)
  )
    return { fault: 'you chose to keep the answers that are here' };
  visit.change((work) => work.restore(handIn));
  return handIn;
}

interface ChooserProps extends Props {
  readonly chosen: Chosen | undefined;
  readonly onChoose: (chosen: Chosen) => void;
  /** What is said of a file that is not refused, before its name. */
  readonly success: string;
}

export function FileChooser({ visit, chosen, onChoose, success }: ChooserProps): VNode {
  const fault = chosen && 'fault' in chosen.handIn ? chosen.handIn.fault : undefined;
  return (
    <div class="restore">
      <HandInPicker
        paper={visit.contents}
        onChoose={({ name, handIn }) => onChoose({ name, handIn: ifOnPage(visit, handIn) })}
      />
      <p role="alert" class={fault ? 'fault' : 'aside'}>
        {chosen && (fault ? `${chosen.name} was not opened: ${fault}.` : `${success} ${chosen.name}.`)}
      </p>
    </div>
  );
}
