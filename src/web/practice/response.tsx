import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Cell, Table } from '../../document/blocks.js';
import type { Response } from '../../document/document.js';
import { isProportion } from '../../marking/is-proportion.js';
import type { Mark } from '../../marking/mark.js';
import { readNumber } from '../../marking/read-number.js';
import { isBlank } from '../../marking/tidy.js';
import { unroundedInFormOf } from '../../question/key.js';
import type { Answer, Part } from '../../question/question.js';
import { headingHtml } from '../../render/html-blocks.js';
import { toggled } from '../../practice/attempt.js';
import { VERDICTS } from './feedback.js';
import type { Work } from './part.js';
import { AS_TYPED, Inlines } from './pieces.js';

interface FieldProps {
  readonly work: Work;
  readonly part: Part;
  /** For those of the part's answers that have not changed since they were checked. */
  readonly marks: readonly Mark[];
  readonly promptId: string;
}

function type({ change }: Work, label: string, text: string): void {
  change((attempt) => ({ ...attempt, typed: { ...attempt.typed, [label]: text } }));
}

/** Before a check it gives the plainest reading, since the marker's choice among several would hint at the key. */
function readingOf(answer: Answer | undefined, typed: string, mark: Mark | undefined): string {
  if (answer?.kind !== 'number' || isBlank(typed)) return '';
  if (mark?.read) return `Read as ${mark.read}`;
  const readings = readNumber(typed, { ...answer, isProportion: isProportion(answer.working) });
  const [plainest] = 'reason' in readings ? [] : readings;
  return plainest ? `Read as ${unroundedInFormOf(answer, plainest.value)}` : 'Not a number';
}

interface NumberProps extends FieldProps {
  readonly label: string;
  readonly naming: { readonly 'aria-label': string } | { readonly 'aria-labelledby': string };
  readonly unit?: string;
}

function NumberField({ work, part, marks, promptId, label, naming, unit }: NumberProps): VNode {
  const id = useId();
  const typed = work.attempt.typed[label] ?? '';
  const mark = marks.find((each) => each.label === label);
  const answer = part.answers.find((each) => each.label === label);
  return (
    <span class={`field ${mark ? VERDICTS[mark.verdict].tone : ''}`}>
      <input
        {...AS_TYPED}
        name={label}
        value={typed}
        data-verdict={mark?.verdict}
        {...naming}
        aria-describedby={part.answers.length > 1 ? id : `${promptId} ${id}`}
        aria-invalid={mark?.verdict === 'incorrect' || mark?.verdict === 'unreadable'}
        onInput={({ currentTarget }) => type(work, label, currentTarget.value)}
      />
      {unit && <span class="unit">{unit}</span>}
      <span class="reading" id={id}>
        {readingOf(answer, typed, mark)}
      </span>
    </span>
  );
}

function Grid({ table, ...field }: FieldProps & { readonly table: Table }): VNode {
  const id = useId();
  const cell = ({ content, blank }: Cell, row: number, column: number): VNode => {
    const here = `${id}-${row}-${column}`;
    if (blank) {
      const headings = [table.rowHeadings && `${id}-${row}-0`, table.head.length > 0 && `${id}-0-${column}`];
      return (
        <td class="entry">
          <span class="entry-name" id={here}>
            {blank.form ? `${blank.label} (${blank.form})` : blank.label}
          </span>
          <NumberField
            {...field}
            label={blank.label}
            naming={{ 'aria-labelledby': [here, ...headings].filter(Boolean).join(' ') }}
          />
        </td>
      );
    }
    const isHeading = content.length > 0 && (row === 0 || (column === 0 && table.rowHeadings));
    const Tag = isHeading ? 'th' : 'td';
    return (
      <Tag id={here} scope={isHeading ? (row === 0 ? 'col' : 'row') : undefined}>
        {isHeading ? (
          <span dangerouslySetInnerHTML={{ __html: headingHtml(content) }} />
        ) : (
          content.length > 0 && <Inlines content={content} />
        )}
      </Tag>
    );
  };
  return (
    <div class="table grid">
      <table aria-describedby={field.promptId}>
        {table.head.length > 0 && (
          <thead>
            <tr>{table.head.map((each, column) => cell(each, 0, column))}</tr>
          </thead>
        )}
        <tbody>
          {table.rows.map((cells, row) => (
            <tr>{cells.map((each, column) => cell(each, row + 1, column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const NONE = 'none';

function Choice({
  work,
  marks: [mark],
  promptId,
  response,
}: FieldProps & { readonly response: Extract<Response, { kind: 'choice' }> }): VNode {
  const { label, select, options } = response;
  const chosen = work.attempt.typed[label]?.split(', ').filter(Boolean) ?? [];
  const choose = (letter: string): void => {
    const kept = chosen.filter((each) => select === 'many' && (each === NONE) === (letter === NONE));
    type(work, label, toggled(kept, letter).sort().join(', '));
  };
  const option = (letter: string, words: VNode): VNode => (
    <label key={letter}>
      <input
        type={select === 'one' ? 'radio' : 'checkbox'}
        name={label}
        value={letter}
        checked={chosen.includes(letter)}
        onChange={() => choose(letter)}
      />
      {words}
    </label>
  );
  return (
    <fieldset
      class={`options ${mark ? VERDICTS[mark.verdict].tone : ''}`}
      aria-describedby={promptId}
      data-verdict={mark?.verdict}
    >
      <legend>{select === 'one' ? 'Choose one.' : 'Tick every option that is right.'}</legend>
      {options.map(({ letter, content }) =>
        option(
          letter,
          <>
            <b>{letter}</b> <Inlines content={content} />
          </>,
        ),
      )}
      {select === 'many' && option(NONE, <span>None of these</span>)}
    </fieldset>
  );
}

export function ResponseView({ response, ...field }: FieldProps & { readonly response: Response }): VNode {
  switch (response.kind) {
    case 'number':
      return (
        <NumberField
          {...field}
          label={response.label}
          naming={{ 'aria-label': `Answer to ${response.name}${response.unit ? ` (${response.unit})` : ''}` }}
          unit={response.unit}
        />
      );
    case 'table':
      return <Grid {...field} table={response.table} />;
    case 'choice':
      return <Choice {...field} response={response} />;
    case 'written':
      return (
        <textarea
          name={response.label}
          rows={4}
          value={field.work.attempt.typed[response.label] ?? ''}
          aria-label={`Answer to ${response.name}`}
          aria-describedby={field.promptId}
          onInput={({ currentTarget }) => type(field.work, response.label, currentTarget.value)}
        />
      );
  }
}
