import type { RenderableProps, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { handInLine } from '../../class/intake/responses/hand-in-line.js';
import type { HandIn } from '../../class/intake/responses/hand-in.js';
import { boxesToAnswer, fileNameOf, type Gaps, gapsIn } from '../../student/homework/handing-in.js';
import { counted, listedBriefly } from '../../core/message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Props, Script } from './visit.js';

type CardProps = Props & { readonly script: Script };

/** A panel takes the focus as it appears, which is how a screen reader learns of it. */
const takeFocus = (panel: HTMLElement | null): void => panel?.focus();

/** A label that leads to its input. */
function GoTo({ label }: { readonly label: string }): VNode {
  const go = (): void => {
    const selector = `[data-question="${parseInt(label)}"] [name="${label.replace(/^\d+/, '')}"]`;
    const input = document.querySelector<HTMLElement>(selector);
    input?.scrollIntoView({ block: 'center' });
    input?.focus();
  };
  return (
    <Button look="quiet" onClick={go}>
      <span class="unseen">Go to </span>
      {label}
    </Button>
  );
}

function GapsPanel({ blank, unreadable, children }: RenderableProps<Gaps>): VNode {
  return (
    <div class="panel partly">
      <h3 tabIndex={-1} ref={takeFocus}>
        {counted(blank.length + unreadable.length, 'answer')} would earn nothing
      </h3>
      {unreadable.map(({ label, reason }) => (
        <p key={label} class="gap">
          <GoTo label={label} /> <span>{reason}</span>
        </p>
      ))}
      {blank.length > 0 && (
        <p class="gaps">
          <span>Blank:</span>
          {blank.map((label) => (
            <GoTo key={label} label={label} />
          ))}
        </p>
      )}
      {children}
    </div>
  );
}

function SavedPanel({ handIn }: { readonly handIn: HandIn }): VNode {
  const line = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState('');
  const copy = (): void => {
    line.current?.select();
    // The newer way, navigator.clipboard, is absent over plain http.
    setNote(document.execCommand('copy') ? 'Copied.' : 'The line is selected: copy it yourself.');
  };
  return (
    <div class="panel">
      <h3 tabIndex={-1} ref={takeFocus}>
        One step is left: upload your file
      </h3>
      <p>
        Look for <strong>{fileNameOf(handIn)}</strong> in your downloads, and upload it where your instructor
        asks. Until you do, it has not been handed in. Keep it, since it opens your feedback.
      </p>
      <label for="line">Or, if you are given a text box, paste the whole of this line:</label>
      <textarea id="line" ref={line} readOnly rows={3} value={handInLine(handIn)} />
      <div class="actions">
        <Button onClick={copy}>Copy the line</Button>
        <span role="status">{note}</span>
      </div>
    </div>
  );
}

function SentPanel({ attempt }: HandIn): VNode {
  return (
    <div class="panel">
      <h3 tabIndex={-1} ref={takeFocus}>
        Handed in
      </h3>
      <p>
        The course site has your attempt {attempt}, though it may call the activity incomplete. You can change
        your answers and hand in again until it closes.
      </p>
    </div>
  );
}

function RefusedPanel({ saveFile }: { readonly saveFile: () => void }): VNode {
  return (
    <div class="panel partly">
      <h3 tabIndex={-1} ref={takeFocus}>
        Not handed in
      </h3>
      <p>
        The course site did not take your answers. Save them as a file. Then open this activity again from the
        course page, open the file and hand in; or send the file to your instructor.
      </p>
      <Button onClick={saveFile}>Save a file</Button>
    </div>
  );
}

/** What became of the last hand-in, if it is not the answers as they stand, or not where it should be. */
function Reminder({ visit, script: { work } }: CardProps): VNode | null {
  const { handedIn, attempt, sent } = work.saved;
  const changed = handedIn && work.changed.length > 0 && listedBriefly(work.changed);
  if (!visit.lms)
    return changed ? (
      <p class="notice">
        You have changed {changed} since you last saved a file. Press Hand in again, and upload the new file.
      </p>
    ) : null;
  if (sent === undefined) return <p class="facts">Not handed in yet.</p>;
  // The LMS had no room for a copy of what was handed in, or the sheet has been closed since.
  if (!handedIn)
    return (
      <p class="notice">
        You have handed in attempt {sent}, which may differ from the answers here. To have these marked
        instead, press Hand in again.
      </p>
    );
  if (sent === attempt && !changed) return <p class="facts">You have handed in attempt {sent}.</p>;
  return (
    <p class="notice">
      You have changed {(sent === attempt && changed) || 'your answers'} since you handed in. Press Hand in
      again.
    </p>
  );
}

export function HandInCard({ visit, script }: CardProps): VNode {
  const { sheet, work } = script;
  // Each press is announced, even if it finds what the last one did.
  const [presses, setPresses] = useState(0);
  const [stage, setStage] = useState<'working' | 'warned' | 'saved' | 'sent' | 'refused'>('working');
  const gaps = gapsIn(sheet, work.answers);
  const hasGaps = gaps.blank.length + gaps.unreadable.length > 0;
  // A panel that came back while the student was typing would take the focus from them.
  const isStale = stage === 'warned' ? !hasGaps : !work.saved.handedIn || work.changed.length > 0;
  if (isStale && stage !== 'working') setStage('working');
  const shown = isStale ? 'working' : stage;

  const handIn = (): void => {
    if (visit.lms) return setStage(visit.send(script) ? 'sent' : 'refused');
    visit.saveFile(script);
    setStage('saved');
  };
  const press = (): void => {
    setPresses(presses + 1);
    if (hasGaps) setStage('warned');
    else handIn();
  };
  const total = boxesToAnswer(sheet, work.answers).length;
  return (
    <section class="card hand-in">
      <div class="row">
        <div>
          <h2>Finished?</h2>
          <p class="facts">
            {total - gaps.blank.length} of {total} answered
          </p>
        </div>
        <Button look="primary" onClick={press}>
          Hand in
        </Button>
      </div>
      {shown !== 'sent' && shown !== 'refused' && <Reminder visit={visit} script={script} />}
      {shown === 'warned' && (
        <GapsPanel key={presses} {...gaps}>
          <Button onClick={handIn}>{visit.lms ? 'Hand in anyway' : 'Save the file anyway'}</Button>
        </GapsPanel>
      )}
      {shown === 'saved' && <SavedPanel key={presses} handIn={visit.handInOf(script)} />}
      {shown === 'sent' && <SentPanel key={presses} {...visit.handInOf(script)} />}
      {shown === 'refused' && <RefusedPanel key={presses} saveFile={() => visit.saveFile(script)} />}
    </section>
  );
}
