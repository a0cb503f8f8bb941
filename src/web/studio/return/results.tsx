import Papa from 'papaparse';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TOTAL } from '../../../class/adjustments.js';
import type { Change } from '../../../class/results/changes.js';
import { waitsOnlyForMarks } from '../../../class/issues/codes.js';
import { groupedBy } from '../../../class/grouped-by.js';
import { counted, listedBriefly } from '../../../core/message/phrase.js';
import { hash } from '../../../core/number/hash.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, NUMBER, object, TEXT } from '../../../core/stored/schema.js';
import { UPLOAD_ADVICE } from '../../../workflow/grade/upload-advice.js';
import { Fault, Warnings } from '../controls/fault.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import { Tick } from '../controls/fields.js';
import { Next } from '../controls/next.js';
import { stampOf } from '../desk/desk.js';
import { Rows } from '../desk/pieces.js';
import type { DeskProps } from '../desk/use-desk.js';
import type { Props } from '../screen.js';
import { type Output, Outputs } from '../set/outputs.js';

const RESULTS: readonly Output[] = [
  ['The marks', 'A spreadsheet with a row for each student.', /^results\/marks\.xlsx$/],
  ['The marks as text', 'The same table, for any other gradebook.', /^results\/marks\.csv$/],
  ['Moodle’s gradebook file', 'Import it under Grades.', /^results\/moodle\.csv$/],
  ['Canvas’s gradebook file', 'Import it under Grades.', /^results\/canvas\.csv$/],
  ['Moodle’s grading worksheet', UPLOAD_ADVICE['worksheet.csv'], /^results\/worksheet\.csv$/],
  ['The returned SCORM package', UPLOAD_ADVICE['returned-scorm.zip'], /^results\/returned-scorm\.zip$/],
  ['The returned page', UPLOAD_ADVICE['returned.html'], /^results\/returned\.html$/],
  [
    'Feedback to upload',
    'Upload it to the assignment as it is, and each student gets their own page.',
    /^results\/feedback\.zip$/,
  ],
  [
    'The feedback pages',
    'One for each student, with their marks, your comments and the solutions.',
    /^results\/feedback\//,
  ],
  ['The history', 'For you: who changed what, when and why.', /^results\/history\.csv$/],
  ['The report', 'For you: what the class found hard.', /^results\/report\.html$/],
];

/** The last time that this browser wrote the results. */
interface Written {
  readonly stamp: number;
  readonly warnings: readonly string[];
}

export const WRITTEN: StoredFormat<Written> = new StoredFormat(
  object<Written>({ stamp: NUMBER, warnings: listOf(TEXT) }),
);

function Changes({ studio, changes }: Props & { readonly changes: readonly Change[] }): VNode {
  const moved = ({ label, before, after }: Change): string =>
    [before, after].map((marks) => marks || (label === TOTAL ? 'absent' : 'unmarked')).join(' → ');
  return (
    <Rows
      label="Marks that have changed"
      items={[...groupedBy(changes, ({ student }) => student)]}
      columns={[
        ['Student', ([id]) => <a href={studio.link('return', `script/${id}`)}>{id}</a>],
        [
          'Answers',
          ([, own]) =>
            own.flatMap((each) => (each.label === TOTAL ? [] : `${each.label}: ${moved(each)}`)).join(', '),
        ],
        ['Total', ([, own]) => own.filter(({ label }) => label === TOTAL).map(moved)],
      ]}
    />
  );
}

/** Nothing can be saved until it has been written from the marks as they now are. */
export function Results(props: DeskProps): VNode {
  const { studio, open, overview } = props;
  const action = useAction(studio);
  const [isProvisional, setProvisional] = useState(false);
  const waitsForMarks = overview.entries.some(waitsOnlyForMarks);
  const stampNow = (): number => hash(`${stampOf(open.files)} ${isProvisional}`);
  const name = open.savedName('results');
  const written = studio.saved.get(name, WRITTEN);
  const isFresh = written?.stamp === stampNow();
  const { value: last } = useLoaded(
    async () =>
      Papa.parse<Change>((await open.text('results/changes.csv')) ?? '', {
        header: true,
        skipEmptyLines: true,
      }).data,
    [open.files],
  );
  async function write(): Promise<void> {
    const warnings = await open.run('writeResults', isProvisional, {
      doing: 'Writing the results',
      did: 'Wrote the results',
    });
    studio.saved.set(name, { stamp: stampNow(), warnings } satisfies Written);
  }
  const changes = isFresh ? last : overview.changes;
  const dropped =
    changes?.filter(({ label, after }) => label === TOTAL && after === '').map(({ student }) => student) ??
    [];
  const students = counted(new Set(changes?.map(({ student }) => student)).size, 'student');
  return (
    <>
      <Warnings
        items={
          dropped.length > 0
            ? [
                `${listedBriefly(dropped)} had marks, and would now be absent. Unless you meant that, add their file again on Collect.`,
              ]
            : []
        }
      />
      {waitsForMarks && (
        <Tick
          label="Include totals that wait only for marks"
          help="They may change."
          value={isProvisional}
          onChange={setProvisional}
        />
      )}
      {isFresh ? (
        <section>
          <h2>Save the files</h2>
          <Warnings items={written.warnings} />
          <Outputs {...props} outputs={RESULTS} />
          <Next eyebrow="Last">
            Import the gradebook file, and give each student their feedback.
            {!open.entry.handle && ' Save the class as a zip too, in case a mark is queried.'}
          </Next>
        </section>
      ) : (
        <Next label="Write the results" onClick={() => action.start(write)}>
          Write the gradebooks and each student’s feedback from the marks as they stand. You can do it again
          after any change.
        </Next>
      )}
      <Fault text={action.fault} />
      {changes && (
        <section>
          <h2>What changed</h2>
          <p class="aside">
            {changes.length === 0 ? 'No mark has' : `The marks of ${students} have`} changed since the results
            were {isFresh ? 'written before' : 'last written'}.
          </p>
          {changes.length > 0 && <Changes studio={studio} changes={changes} />}
        </section>
      )}
    </>
  );
}
