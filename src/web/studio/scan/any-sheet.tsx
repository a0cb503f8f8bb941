import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sheet } from '../../../paper/sheets/record.js';
import { Fault } from '../controls/fault.js';
import { SelectField } from '../controls/fields.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import { sheetOption } from '../wording.js';
import type { Reading } from './jobs.js';
import { readingName, ReadingForm } from './reading-form.js';

/** Every reading of one sheet, for when a student challenges one. */
export function AnySheet({
  studio,
  open,
  sheets,
}: ClassProps & { readonly sheets: readonly Sheet[] }): VNode {
  const [chosen, setChosen] = useState('');
  const action = useAction(studio);
  const { value, fault } = useLoaded(
    async (signal) => (chosen === '' ? [] : open.ask('readings', chosen, signal)),
    [chosen, open.files],
  );
  const check = (reading: Reading, checked: string): void =>
    action.start(() =>
      open.run('checkReadings', [{ ...reading, checked }], {
        doing: 'Saving',
        did: `Checked ${readingName(reading)}`,
      }),
    );
  return (
    <section>
      <h2>Correct any reading</h2>
      <SelectField
        label="Sheet"
        value={chosen}
        onChange={setChosen}
        options={[['', 'Choose a sheet'], ...sheets.map(sheetOption)]}
      />
      <Fault text={action.fault ?? fault} />
      {value?.map((reading) => (
        <ReadingForm
          key={`${readingName(reading)} ${reading.answer.text}`}
          open={open}
          reading={reading}
          takesFocus={false}
          onCheck={(checked) => check(reading, checked)}
        />
      ))}
    </section>
  );
}
