import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, countText } from '../../../core/message/phrase.js';
import { BLANKS } from '../../../workflow/scan/account.js';
import { Button } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import type { ClassProps } from '../screen.js';
import type { Reading } from './jobs.js';
import { readingName, ReadingForm } from './reading-form.js';

/** As many as can be looked over at once. The rest wait their turn, and are not accepted with them. */
const MOST_SHOWN = 40;

interface BlanksProps extends ClassProps {
  readonly readings: readonly Reading[];
}

function ContactSheet({
  studio,
  open,
  readings,
  title,
  advice,
}: BlanksProps & (typeof BLANKS)[number]): VNode {
  const action = useAction(studio);
  const [picked, setPicked] = useState<readonly string[]>([]);
  const shown = readings.slice(0, MOST_SHOWN);
  const blanks = shown.filter((reading) => !picked.includes(readingName(reading)));
  const save = (checks: readonly Reading[], checked: string, did: string): void =>
    action.start(() =>
      open.run(
        'checkReadings',
        checks.map(({ sheet, answer }) => ({ sheet, answer, checked })),
        { doing: 'Saving', did },
      ),
    );

  function row(reading: Reading): VNode {
    const { sheet, answer, picture } = reading;
    const name = readingName(reading);
    if (picked.includes(name))
      return (
        <li key={name} class="picked">
          <ReadingForm
            open={open}
            reading={reading}
            takesFocus
            onCheck={(checked) => save([reading], checked, `Checked ${name}`)}
          />
        </li>
      );
    return (
      <li key={name}>
        <span>
          <b>{answer.label}</b> <bdi class="facts">{sheet.student?.id ?? sheet.id}</bdi>
        </span>
        <span>{picture && <img class="handwriting" src={picture} alt={`The boxes of ${name}`} />}</span>
        <Button look="quiet" onClick={() => setPicked([...picked, name])}>
          Not blank<span class="unseen"> {name}</span>
        </Button>
      </li>
    );
  }

  return (
    <section>
      <h2>
        {title}: {countText(readings.length)}
      </h2>
      <p class="remark partly">{advice}</p>
      <ul class="card scan-blanks">{shown.map(row)}</ul>
      {blanks.length > 0 && (
        <p class="actions">
          <button
            // A new button for each batch, so that a second Enter lands on nothing.
            key={shown.map(readingName).join()}
            type="button"
            class="primary"
            onClick={({ detail }) =>
              detail > 1 || save(blanks, 'blank', `Accepted ${counted(blanks.length, 'blank')}`)
            }
          >
            Accept {counted(blanks.length, 'blank')}
          </button>
          {readings.length > shown.length && (
            <span class="aside">{countText(readings.length - shown.length)} more will follow.</span>
          )}
        </p>
      )}
      <Fault text={action.fault} />
    </section>
  );
}

/** The answers that only seem to be blank, to be accepted at a glance. */
export function Blanks({ readings, ...props }: BlanksProps): VNode {
  return (
    <>
      {BLANKS.map((kind) => {
        const own = readings.filter(({ answer }) => answer.blank === kind.blank);
        return own.length > 0 && <ContactSheet key={kind.blank} {...props} {...kind} readings={own} />;
      })}
    </>
  );
}
