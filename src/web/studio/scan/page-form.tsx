import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScannedPage } from '../../../class/intake/scan/stack.js';
import { Button } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { SelectField, TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import { PagePicture } from './page-picture.js';

interface PageProps extends ClassProps {
  readonly page: ScannedPage;
  /** What has become of it. */
  readonly state: string | undefined;
  readonly pagesEach: number;
}

/** A whole page, for the instructor to assign or leave out. */
export function PageForm({ state, studio, open, page, pagesEach }: PageProps): VNode {
  const { id, place, status } = page;
  const action = useAction(studio);
  const [sheet, setSheet] = useState('');
  const [number, setNumber] = useState('');
  const [isTurned, setTurned] = useState(false);
  const numbers = Array.from(
    { length: pagesEach },
    (_, index) => [`${index + 1}`, `Page ${index + 1}`] as const,
  );
  const assign = (): Promise<unknown> =>
    open.run(
      'scan',
      { assign: [{ id, sheet, page: Number(number) || undefined }] },
      { doing: 'Reading the page', did: `Assigned ${place}` },
    );
  const ignore = (): Promise<unknown> =>
    open.run('scan', { ignore: [id] }, { doing: 'Leaving the page out', did: `Left out ${place}` });
  return (
    <form
      class={`card scan-stray ${isTurned ? 'turned' : ''}`}
      onSubmit={submitting(() => action.start(assign))}
    >
      <PagePicture open={open} id={id} alt={`The whole of ${place}`} />
      <div>
        <p>
          <bdi>{place}</bdi>: {state}.
        </p>
        <TextField
          label="Sheet id or student id"
          value={sheet}
          onChange={setSheet}
          help="The sheet id is printed at the top and the foot."
        />
        {pagesEach > 1 && (
          <SelectField
            label="Which page"
            value={number}
            onChange={setNumber}
            options={[['', 'The one that is missing'], ...numbers]}
          />
        )}
        <p class="actions">
          <button class="primary" disabled={sheet.trim() === ''}>
            Assign
          </button>
          {status !== 'ignored' && <Button onClick={() => action.start(ignore)}>Leave it out</Button>}
          <Button look="quiet" onClick={() => setTurned(!isTurned)}>
            Turn it round
          </Button>
        </p>
        <Fault text={action.fault} />
      </div>
    </form>
  );
}
