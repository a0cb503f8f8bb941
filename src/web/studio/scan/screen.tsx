import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, countText } from '../../../core/message/phrase.js';
import { Title } from '../../views/pieces.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault, Warnings } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { Next } from '../controls/next.js';
import type { ClassProps } from '../screen.js';
import { AnyPage } from './any-page.js';
import { AnySheet } from './any-sheet.js';
import { Blanks } from './blanks.js';
import type { ScanOutcome } from './jobs.js';
import { PageForm } from './page-form.js';
import { readingName, ReadingForm } from './reading-form.js';
import { usePile } from './use-pile.js';

/** Each is a picture of a whole page, so the rest wait their turn. */
const MOST_PAGES_SHOWN = 3;

export function ScanScreen(props: ClassProps): VNode {
  const { studio, open, record } = props;
  const action = useAction(studio);
  const [outcome, setOutcome] = useState<ScanOutcome>();
  const { pile, queue, check, isSaving, fault } = usePile(props);
  const [first] = queue;
  const blanks = pile?.blanks ?? [];
  const unidentified = pile?.pages.flatMap((page) => (page.status === 'unidentified' ? page : [])) ?? [];

  async function scan(files: readonly [File, ...File[]]): Promise<void> {
    const did = `Scanned ${files.length === 1 ? files[0].name : counted(files.length, 'file')}`;
    setOutcome(await open.run('scan', { files }, { doing: 'Reading pages', did }));
  }

  return (
    <div class="narrow">
      <Title>Scan the answer sheets</Title>
      <DropZone
        label="Drop in scans or photographs"
        accept=".pdf,.tif,.tiff,.jpg,.jpeg,.png,.zip"
        multiple
        onFiles={(files) => action.start(() => scan(files))}
      >
        PDF, TIFF, JPEG or PNG, or a zip of them, at 150 to 600 dpi, in any order and any way up. Choose grey,
        since black and white can lose pencil.
      </DropZone>
      <Fault text={action.fault ?? outcome?.refused.join('\n')} />
      <p role="status">
        {outcome?.tally && `Pages in the last scan: ${outcome.tally}. `}
        {pile &&
          `${countText(pile.scanned.length)} of ${counted(record.sheets.length, 'sheet')} scanned so far.`}
      </p>
      <Warnings items={[...(outcome?.leftOut ?? []), ...(pile?.warnings ?? [])]} />

      {pile && unidentified.length > 0 && (
        <section>
          <h2>{counted(unidentified.length, 'unidentified page')}</h2>
          {unidentified.slice(0, MOST_PAGES_SHOWN).map((page) => (
            <PageForm key={page.id} {...props} page={page} state={page.why} pagesEach={pile.pagesEach} />
          ))}
        </section>
      )}

      <Fault text={fault} />
      {pile && pile.scanned.length > 0 && (
        <>
          <section hidden={!first && !isSaving && blanks.length > 0}>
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
          <Blanks {...props} readings={blanks} />
          <Next href={studio.link('mark')} label="Mark">
            {first || blanks.length > 0 ? 'A script is held until its readings are checked. ' : ''}Written
            answers wait for you as pictures.
          </Next>
          <AnySheet {...props} sheets={pile.scanned} />
        </>
      )}
      {pile && <AnyPage {...props} pile={pile} />}
    </div>
  );
}
