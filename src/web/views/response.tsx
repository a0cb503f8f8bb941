import type { VNode } from 'preact';
import { LIMITS } from '../../core/message/limits.js';
import { useId } from 'preact/hooks';
import type { Cell, Table } from '../../paper/document/blocks.js';
import type { PartDocument, Response } from '../../paper/document/document.js';
import type { Mark } from '../../core/marking/mark.js';
import { readNumber } from '../../core/marking/read-number.js';
import { isBlank } from '../../core/marking/tidy.js';
import { toggled } from '../../student/practice/attempt.js';
import { unroundedInFormOf } from '../../core/question/key.js';
import { headingHtml } from '../../paper/render/html-blocks.js';
import { Inlines } from './blocks.js';
import { VERDICTS } from './feedback.js';
import { stackToFit, useFit } from './fit.js';
import { AS_TYPED } from './pieces.js';

/** What is in a question's inputs. A page that has no key gives only the first two. */
export interface Entries {
  /** By label: `a`, or `a.1` for a cell. */
  readonly typed: Readonly<Record<string, string>>;
  readonly onType: (label: string, text: string) => void;
  /** For those of the part's answers that have not changed since they were checked. */
  readonly marks?: readonly Mark[];
  /** The labels of the answers that are shares of something, where 66.7 is read as 66.7%. */
  readonly proportions?: readonly string[];
  /** Set once the answers are handed in. */
  readonly isFixed?: boolean;
}

interface FieldProps {
  readonly part: PartDocument;
  readonly entries: Entries;
  readonly promptId: string;
}

/** Until an answer is marked, its plainest reading is shown: the marker's choice among several would hint at the key. */
function readingOf({ part, entries }: FieldProps, label: string, mark: Mark | undefined): string {
  const [typed = '', format] = [entries.typed[label], part.formats[label]];
  if (!format || isBlank(typed)) return '';
  if (mark?.read) return `Read as ${mark.read}`;
  const readings = readNumber(typed, {
    ...format,
    isProportion: entries.proportions?.includes(label) ?? false,
  });
  const [plainest] = 'reason' in readings ? [] : readings;
  return plainest ? `Read as ${unroundedInFormOf(format, plainest.value)}` : 'Not a number';
}

interface NumberProps extends FieldProps {
  readonly label: string;
  readonly naming: { readonly 'aria-label': string } | { readonly 'aria-labelledby': string };
  readonly unit?: string;
}

function NumberField({ label, naming, unit, ...field }: NumberProps): VNode {
  const { part, entries, promptId } = field;
  const id = useId();
  const mark = entries.marks?.find((each) => each.label === label);
  return (
    <span class={`field ${mark ? VERDICTS[mark.verdict].tone : ''}`}>
      <input
        {...AS_TYPED}
        name={label}
        value={entries.typed[label] ?? ''}
        readOnly={entries.isFixed}
        data-verdict={mark?.verdict}
        {...naming}
        aria-describedby={Object.keys(part.formats).length > 1 ? id : `${promptId} ${id}`}
        aria-invalid={mark?.verdict === 'incorrect' || mark?.verdict === 'unreadable'}
        onInput={({ currentTarget }) => entries.onType(label, currentTarget.value)}
      />
      {unit && <span class="unit">{unit}</span>}
      <span class="reading" id={id}>
        {readingOf(field, label, mark)}
      </span>
    </span>
  );
}

function Grid({ table, ...field }: FieldProps & { readonly table: Table }): VNode {
  const id = useId();
  const box = useFit(stackToFit, table);
  const cell = ({ content, blank }: Cell, row: number, column: number): VNode => {
    const here = `${id}-${row}-${column}`;
    const columnName = row > 0 && (
      <span class="column-name" aria-hidden="true">
        <Inlines content={table.head[column]?.content ?? []} />
      </span>
    );
    if (blank) {
      const headings = [table.rowHeadings && `${id}-${row}-0`, table.head.length > 0 && `${id}-0-${column}`];
      return (
        <td class="entry">
          {columnName}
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
        {content.length > 0 && columnName}
        {isHeading ? (
          <span dangerouslySetInnerHTML={{ __html: headingHtml(content) }} />
        ) : (
          content.length > 0 && <Inlines content={content} />
        )}
      </Tag>
    );
  };
  return (
    <div class="table grid" ref={box}>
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

type ChoiceProps = FieldProps & Extract<Response, { kind: 'choice' }>;

function Choice({ entries, promptId, label, select, options }: ChoiceProps): VNode {
  const mark = entries.marks?.[0];
  const chosen = entries.typed[label]?.split(', ').filter(Boolean) ?? [];
  const choose = (letter: string): void => {
    const kept = chosen.filter((each) => select === 'many' && (each === NONE) === (letter === NONE));
    entries.onType(label, toggled(kept, letter).sort().join(', '));
  };
  const option = (letter: string, words: VNode): VNode => (
    <label key={letter}>
      <input
        type={select === 'one' ? 'radio' : 'checkbox'}
        name={label}
        value={letter}
        checked={chosen.includes(letter)}
        disabled={entries.isFixed}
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

export function ResponseView(field: FieldProps): VNode {
  const { response } = field.part;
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
      return <Choice {...field} {...response} />;
    case 'written':
      return (
        <textarea
          name={response.label}
          rows={4}
          maxLength={LIMITS.writtenLength}
          readOnly={field.entries.isFixed}
          value={field.entries.typed[response.label] ?? ''}
          aria-label={`Answer to ${response.name}`}
          aria-describedby={field.promptId}
          onInput={({ currentTarget }) => field.entries.onType(response.label, currentTarget.value)}
        />
      );
  }
}
