import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../core/message/input-error.js';
import { LIMITS } from '../../core/message/limits.js';
import { capitalised } from '../../core/message/phrase.js';
import { inTerms } from '../../core/problem/terms.js';
import { MOST_ITEMS } from '../../student/practice/own-data.js';
import { DATA_KINDS, type DataKind, OWN_METRICS, type Setting } from '../../student/practice/own-metrics.js';
import { kindOf, type OwnFields, ownQuestion } from '../../student/practice/own-question.js';
import { AS_TYPED } from '../views/pieces.js';
import { sentence } from '../views/wording.js';
import { go, type Props } from './navigation.js';

type Options = readonly (readonly [value: string, words: string])[];

const KINDS: Readonly<Record<DataKind, string>> = {
  matrix: 'A confusion matrix',
  scores: 'Cases with scores',
  ranks: 'A ranked list',
};

const ROWS: Options = [
  ['actual', 'The actual classes'],
  ['predicted', 'The predicted classes'],
];

const BOXES: Readonly<
  Record<DataKind | 'classes' | Setting | 'places', readonly [label: string, help: string, example?: string]>
> = {
  matrix: [
    'Counts',
    `A row on each line, with no headings or totals. Up to ${LIMITS.classes} classes.`,
    '80 20\n40 860',
  ],
  scores: ['Scores', `Up to ${MOST_ITEMS}, in any order.`, '0.9 0.8 0.6 0.3'],
  classes: ['Actual classes', 'In the same order: 1 for positive, 0 for negative.', '1 0 1 0'],
  ranks: [
    'Relevance at each rank',
    `From the top down: 0 if not relevant, and 1 or a grade if it is. Up to ${MOST_ITEMS}.`,
    '1 0 1 1 0',
  ],
  positive: ['Positive class', 'The number of its row. Left empty, it is the first.'],
  threshold: ['Threshold', 'A score equal to it is predicted positive.'],
  k: ['k', 'How many ranks count. Left empty, all do.'],
  relevant: ['Relevant items in all', 'Only if some are not in the list.'],
  beta: ['Beta', '2 favours recall, and 0.5 precision.'],
  places: ['Decimal places', 'Only if your question asks for a certain number.'],
};

/** An address has a matrix on one line. */
const forTyping = (fields: OwnFields): OwnFields => ({
  ...fields,
  ...(fields.matrix && { matrix: fields.matrix.replaceAll(';', '\n').replaceAll(',', ' ') }),
});

export function OwnForm({
  practice,
  initial,
  fault,
}: Props & { readonly initial: OwnFields; readonly fault?: string }): VNode {
  const { conventions } = practice.contents;
  const [kind, setKind] = useState(kindOf(initial));
  const [fields, setFields] = useState<OwnFields>({
    rows: conventions?.rows ?? 'actual',
    ...forTyping(initial),
  });
  const [refusal, setRefusal] = useState(fault);
  const metrics = OWN_METRICS[kind];
  const metric = metrics.find(({ id }) => id === fields.metric?.toLowerCase()) ?? metrics[0];
  const set = (name: keyof OwnFields, text: string): void => setFields((now) => ({ ...now, [name]: text }));

  const submit = (event: Event): void => {
    event.preventDefault();
    const { matrix, scores, ranks, ...settings } = fields;
    const chosen = { ...settings, [kind]: { matrix, scores, ranks }[kind] ?? '', metric: metric?.id };
    try {
      go({ view: 'own', query: ownQuestion(chosen, conventions).query });
      setRefusal(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(error.message);
    }
  };

  const select = (
    label: string,
    value: string | undefined,
    options: Options,
    choose: (value: string) => void,
  ): VNode => (
    <label key={label}>
      {label}
      <select value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );

  const box = (name: keyof typeof BOXES): VNode => {
    const [label, help, example] = BOXES[name];
    const shared = {
      name,
      value: fields[name] ?? '',
      onInput: (event: { currentTarget: { value: string } }) => set(name, event.currentTarget.value),
    };
    return (
      <label key={name}>
        {label}
        <span class="aside">{help}</span>
        {example ? (
          <textarea {...shared} rows={name === 'matrix' ? 4 : 2} placeholder={example} spellcheck={false} />
        ) : (
          <input {...AS_TYPED} {...shared} />
        )}
      </label>
    );
  };

  return (
    <form class="card own-form" onSubmit={submit}>
      {select('What the question gives', kind, Object.entries(KINDS), (value) =>
        setKind(DATA_KINDS.find((each) => each === value) ?? kind),
      )}
      {box(kind)}
      {kind === 'scores' && box('classes')}
      {kind === 'matrix' &&
        select('The rows are', fields.rows?.toLowerCase(), ROWS, (value) => set('rows', value))}
      {select(
        'Metric',
        metric?.id,
        metrics.map(({ id, name }) => [id, capitalised(inTerms(name, conventions?.terms))]),
        (value) => set('metric', value),
      )}
      {metric?.needs.map(box)}
      {box('places')}
      <p role="alert">{refusal && sentence(refusal)}</p>
      <button class="primary">Set the question</button>
    </form>
  );
}
