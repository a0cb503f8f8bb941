import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { handInLine } from '../../class/intake/responses/hand-in-line.js';
import { type HandIn, handInText } from '../../class/intake/responses/hand-in.js';
import {
  boxesOf,
  changedFrom,
  fileNameOf,
  type Gaps,
  gapsIn,
  handInOf,
} from '../../student/homework/handing-in.js';
import { counted, listedBriefly } from '../../core/message/phrase.js';
import { Button } from '../views/pieces.js';
import type { Props, Script } from './visit.js';

function download(handIn: HandIn): void {
  const href = URL.createObjectURL(new Blob([handInText(handIn)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileNameOf(handIn) }).click();
}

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

function GapsPanel({ blank, unreadable, save }: Gaps & { readonly save: () => void }): VNode {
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
      <Button onClick={save}>Save the file anyway</Button>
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
        asks. Until you do, nothing has been handed in.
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

export function HandInCard({ visit, script: { sheet, work } }: Props & { readonly script: Script }): VNode {
  // Each press is announced, even if it finds what the last one did.
  const [presses, setPresses] = useState(0);
  const [stage, setStage] = useState<'working' | 'warned' | 'saved'>('working');
  const handIn = handInOf(visit.contents, sheet, work.answers);
  const gaps = gapsIn(sheet, work.answers);
  const hasGaps = gaps.blank.length + gaps.unreadable.length > 0;
  const { handedIn } = work;
  const changed = handedIn
    ? [...new Set([...changedFrom(handIn.answers, handedIn), ...changedFrom(handedIn, handIn.answers)])]
    : [];
  // A panel that came back while the student was typing would take the focus from them.
  if (stage === 'saved' ? !handedIn || changed.length > 0 : stage === 'warned' && !hasGaps)
    setStage('working');

  const save = (): void => {
    download(handIn);
    visit.change(() => work.noteHandedIn(handIn.answers));
    setStage('saved');
  };
  const press = (): void => {
    setPresses(presses + 1);
    if (hasGaps) setStage('warned');
    else save();
  };
  const total = boxesOf(sheet).length;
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
      {changed.length > 0 && (
        <p class="notice">
          You have changed {listedBriefly(changed)} since you last saved a file. Press Hand in again, and
          upload the new file.
        </p>
      )}
      {stage === 'warned' && hasGaps && <GapsPanel key={presses} {...gaps} save={save} />}
      {stage === 'saved' && changed.length === 0 && <SavedPanel key={presses} handIn={handIn} />}
    </section>
  );
}
