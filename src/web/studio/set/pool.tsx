import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/message/phrase.js';
import { blobOf } from '../class/files.js';
import { Fault, Warnings } from '../controls/fault.js';
import { More, SelectField, TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { Next } from '../controls/next.js';
import type { ResultOf } from '../jobs/table.js';
import { fileStemOf, saveFile } from '../save-file.js';
import type { Props } from '../screen.js';
import { draftOf, paperText } from './draft.js';
import { ConventionFields } from './heading.js';
import { changeOrder, countFault, countOf, orderOf } from './order.js';

type Made = ResultOf<'pool'> & { readonly name: string };

/** What to do with the file comes first. Notes on single problems keep their ids, by which the LMS files them. */
function Saved({ name, pools, notes }: Made): VNode {
  const variants = pools.reduce((sum, pool) => sum + pool.variants, 0);
  const ofProblems = notes.filter((note) => pools.some(({ id }) => note.startsWith(`${id} `)));
  return (
    <div class="remark right">
      <p>
        <strong>
          Saved {name}: {counted(variants, 'variant')} of {counted(pools.length, 'problem')}.
        </strong>
      </p>
      {notes.map((note) => !ofProblems.includes(note) && <p>{note}</p>)}
      {ofProblems.length > 0 && (
        <More summary={`${counted(ofProblems.length, 'note')} on single problems`}>
          {ofProblems.map((note) => (
            <p>{note}</p>
          ))}
        </More>
      )}
    </div>
  );
}

/** Writes the draft's problems as a pool for an LMS. No class is made, since the LMS keeps the marks. */
export function PoolStep({ studio }: Props): VNode {
  const { lms, variants } = orderOf(studio);
  const draft = draftOf(studio);
  const action = useAction(studio);
  const [made, setMade] = useState<Made>();
  const make = async (): Promise<void> => {
    setMade(undefined);
    const input = { text: paperText({ ...draft, minutes: '' }, undefined), to: lms, count: Number(variants) };
    const { result } = await studio.runJob('Writing the pool', 'pool', input);
    const name = `${fileStemOf(draft.title)}-${lms}${result.extension}`;
    saveFile(name, blobOf(result.bytes));
    setMade({ ...result, name });
  };
  return (
    <div class="narrow">
      <h2>The pool</h2>
      <div class="fields">
        <SelectField
          label="Your LMS"
          value={lms}
          onChange={(lms) => changeOrder(studio, { lms })}
          options={[
            ['moodle', 'Moodle'],
            ['canvas', 'Canvas'],
            ['qti21', 'Another, by QTI 2.1'],
          ]}
        />
        <TextField
          label="Variants of each problem"
          isNumber
          value={variants}
          fault={countFault(variants)}
          onChange={(variants) => changeOrder(studio, { variants })}
        />
      </div>
      <ConventionFields studio={studio} />
      <Next label="Save the pool" isDisabled={!countOf(variants)} onClick={() => action.start(make)}>
        The file goes to your downloads. Import it into the LMS’s question bank.
      </Next>
      <Fault text={action.fault} />
      <div role="status">{made && <Saved {...made} />}</div>
      <Warnings items={made?.warnings} />
    </div>
  );
}
