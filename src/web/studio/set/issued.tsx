import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { timePhrase } from '../../../paper/document/sheet-document.js';
import { counted } from '../../../core/message/phrase.js';
import { problemsOf, questionsOf } from '../../../paper/sheets/issued.js';
import { kindOf } from '../../../paper/sheets/kind.js';
import { LAYOUT_PATH } from '../../../workflow/scan/paths.js';
import { Button, Title } from '../../views/pieces.js';
import { Preview } from '../bank/preview.js';
import { sampleOfQuestion } from '../bank/sample.js';
import { Warnings } from '../controls/fault.js';
import { SelectField } from '../controls/fields.js';
import { Next } from '../controls/next.js';
import type { ClassProps } from '../screen.js';
import { sheetOption } from '../wording.js';
import { draftLike, draftOf } from './draft.js';
import { LAST_ISSUE, MoreSheets } from './more-sheets.js';
import { Outputs } from './outputs.js';

const MOST_LISTED = 2000;
const KIND_NAMES = {
  exam: 'An exam',
  homework: 'Homework',
  practice: 'Practice',
  assessed: 'A worksheet',
} as const;

/** Any student's own numbers, with the solution. */
function SheetView({ record }: Pick<ClassProps, 'record'>): VNode {
  const problems = useMemo(() => problemsOf(record), [record]);
  const [chosen, setChosen] = useState('');
  const [number, setNumber] = useState('0');
  const [isSolved, setSolved] = useState(false);
  const sheet = record.sheets.find(({ id }) => id === chosen) ?? record.sheets[0];
  const sample = useMemo(() => {
    const question = sheet && questionsOf(sheet, problems)[Number(number)];
    return question && sampleOfQuestion(question);
  }, [sheet, problems, number]);
  const sheets = record.sheets.slice(0, MOST_LISTED).map(sheetOption);
  return (
    <>
      <div class="fields">
        <SelectField label="Sheet" value={sheet?.id ?? ''} onChange={setChosen} options={sheets} />
        <SelectField
          label="Question"
          value={number}
          onChange={setNumber}
          options={problems.map(({ title }, index) => [String(index), `${index + 1}. ${title}`])}
        />
      </div>
      <p>
        <Button look="quiet" expanded={isSolved} onClick={() => setSolved(!isSolved)}>
          Solution
        </Button>
      </p>
      {sample && <Preview key={`${sheet?.id}/${number}`} sample={sample} isSolved={isSolved} />}
    </>
  );
}

/** A section whose contents are made only once it has been opened. */
function Fold({ title, children }: { readonly title: string; readonly children: VNode }): VNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details class="card fold" onToggle={() => setOpened(true)}>
      <summary>
        <h2>{title}</h2>
      </summary>
      {wasOpened && children}
    </details>
  );
}

/** The first screen of a class that has its sheets. */
export function Issued(props: ClassProps): VNode {
  const { studio, open, record } = props;
  const { minutes, answerAny } = record.heading;
  const kind = KIND_NAMES[kindOf(record)];
  const copy = (): void => {
    const { title, questions } = draftOf(studio);
    const size = counted(questions.length, 'question');
    if (questions.length > 0 && !confirm(`Replace “${title}”, the paper of ${size} that you are building?`))
      return;
    studio.saved.set('paper', draftLike(studio, record));
    studio.go('set', '', '');
  };
  return (
    <div class="narrow">
      <Title>Hand out the sheets</Title>
      <p class="lead">
        {kind} of {counted(record.questions.length, 'question')}
        {answerAny !== undefined && `, of which ${answerAny} ${answerAny === 1 ? 'counts' : 'count'}`}
        {minutes !== undefined && `, to take ${timePhrase(minutes)}`}.{' '}
        {record.sheets.length === 1
          ? 'There is 1 sheet.'
          : `There are ${counted(record.sheets.length, 'sheet')}, ${record.versions ? `in ${counted(record.versions, 'version')}` : 'each with its own numbers'}.`}
      </p>
      <Warnings items={studio.saved.get(open.savedName('issued'), LAST_ISSUE)?.warnings} />
      <Outputs {...props} />
      {open.files.has(LAYOUT_PATH) ? (
        <Next href={studio.link('scan')} label="Scan the answer sheets">
          After the exam, scan or photograph the answer sheets, and drop them in.
        </Next>
      ) : (
        <Next href={studio.link('collect')} label="Collect answers">
          When the answers come back, drop them in. Numbers and choices are marked at once.
        </Next>
      )}
      <Fold title="Look at a sheet">
        <SheetView record={record} />
      </Fold>
      <Fold title="Add late students, or another format">
        <MoreSheets {...props} />
      </Fold>
      <p class="aside">
        The questions cannot change once sheets exist.
        <Button look="quiet" onClick={copy}>
          Set a new paper like this one
        </Button>
      </p>
    </div>
  );
}
