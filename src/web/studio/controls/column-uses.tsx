import type { VNode } from 'preact';

interface ColumnUsesProps {
  /** The table's columns, as they were read. */
  readonly columns: readonly { readonly heading: string; readonly use: string; readonly example: string }[];
  readonly uses: readonly string[];
  readonly nameOf: (use: string) => string;
  /** What has been chosen so far, as `--column` takes it. */
  readonly chosen: readonly string[];
  readonly onChange: (chosen: readonly string[]) => void;
}

/** What each column of a roster, or of a table of responses, holds. */
export function ColumnUses({ columns, uses, nameOf, chosen, onChange }: ColumnUsesProps): VNode {
  function choose(index: number, use: string): void {
    const isReplaced = (each: string): boolean =>
      each.startsWith(`#${index + 1}=`) || (use !== 'ignore' && each.endsWith(`=${use}`));
    onChange([...chosen.filter((each) => !isReplaced(each)), `#${index + 1}=${use}`]);
  }
  return (
    <fieldset class="columns">
      <legend>What each column holds. Change any that is wrong.</legend>
      {columns.map(({ heading, use, example }, index) => (
        <label class={use === 'ignore' ? 'unused' : ''} title={heading}>
          <bdi>{heading || `Column ${index + 1}`}</bdi>
          <bdi class="aside">{example || 'empty'}</bdi>
          <select value={use} onChange={({ currentTarget }) => choose(index, currentTarget.value)}>
            {[...new Set([...uses, use])].map((each) => (
              <option value={each}>{each === 'ignore' ? 'Not used' : nameOf(each)}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
