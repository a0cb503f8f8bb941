import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, countText } from '../../../core/message/phrase.js';
import { Title } from '../../views/pieces.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault, Warnings } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { Next } from '../controls/next.js';
import type { ClassProps } from '../screen.js';
import { AnySheet } from './any-sheet.js';
import type { ScanOutcome } from './jobs.js';
import { readingName, ReadingForm } from './reading-form.js';
import { Unidentified } from './unidentified.js';
import { usePile } from './use-pile.js';

/** Each is a picture of a whole page, so the rest wait their turn. */
const MOST_PAGES_SHOWN = 3;

export function ScanScreen(props: ClassProps): VNode {
  const { studio, open, record } = props;
  const action = useAction(studio);
  const [outcome, setOutcome] = useState<ScanOutcome>();
  const { pile, queue, check, isSaving, fault } = usePile(props);
  const [first] = queue;

  async function scan(files: readonly [File, ...File[]]): Promise<void> {
    const did = `Scanned ${files.length === 1 ? files[0].name : counted(files.length, 'file')}`;
    setOutcome(await open.run('scan', { files }, { doing: 'Reading pages', did }));
  }

  return (
    <div class="narrow">
      <Title>Scan the answer sheets</Title>
      <DropZone
        label="Drop in scans or photographs"
        accept=".pdf,.jpg,.jpeg,.png"
        multiple
        onFiles={(files) => action.start(() => scan(files))}
      >
        PDF, JPEG or PNG, at 150 to 300 dpi, in any order and any way up.
      </DropZone>
      <Fault text={action.fault ?? outcome?.refused.join('\n')} />
      <p role="status">
        {outcome?.tally && `Pages in the last scan: ${outcome.tally}. `}
        {pile &&
          `${countText(pile.scanned.length)} of ${counted(record.sheets.length, 'sheet')} scanned so far.`}
      </p>
      <Warnings items={[...(outcome?.leftOut ?? []), ...(pile?.warnings ?? [])]} />

      {pile && pile.unidentified.length > 0 && (
        <section>
          <h2>{counted(pile.unidentified.length, 'unidentified page')}</h2>
          {pile.unidentified.slice(0, MOST_PAGES_SHOWN).map((page) => (
            <Unidentified key={page.id} {...props} page={page} pagesEach={pile.pagesEach} />
          ))}
        </section>
      )}

      <Fault text={fault} />
      {pile && pile.scanned.length > 0 && (
        <>
          <section>
            <h2 aria-live="polite">
              {first
                ? `${counted(queue.length, 'reading')} to check`
                : isSaving
                  ? 'Saving'
                  : 'No reading needs a check'}
            </h2>
            {first && (
              <div class="card">
                <ReadingForm
                  key={readingName(first)}
                  open={open}
                  reading={first}
                  takesFocus
                  onCheck={check}
                />
                <p class="aside">
                  Enter accepts the reading. If it is wrong, type the student’s final answer, then Enter.
                </p>
              </div>
            )}
          </section>
          <Next href={studio.link('mark')} label="Mark">
            {first ? 'A script is held until its readings are checked. ' : ''}Written answers wait for you as
            pictures.
          </Next>
          <AnySheet {...props} sheets={pile.scanned} />
        </>
      )}
    </div>
  );
}
