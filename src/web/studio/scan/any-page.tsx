import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScannedPage } from '../../../class/intake/scan/stack.js';
import { sheetName } from '../../../workflow/scan/account.js';
import { SelectField } from '../controls/fields.js';
import type { ClassProps } from '../screen.js';
import type { Pile } from './jobs.js';
import { PageForm } from './page-form.js';

/** Those that a person placed or left out come first, since they are the ones that may be wrong. */
const rankOf = (page: ScannedPage): number =>
  page.status === 'read' ? (page.isAssigned ? 0 : 2) : page.status === 'ignored' ? 1 : 3;

/** Any page that is, or was, part of a script, to move, leave out or bring back. */
export function AnyPage({ pile, ...props }: ClassProps & { readonly pile: Pile }): VNode | null {
  const [chosen, setChosen] = useState('');
  const pages = pile.pages
    .filter(({ status }) => status === 'read' || status === 'ignored' || status === 'duplicate')
    .toSorted((a, b) => rankOf(a) - rankOf(b));
  function stateOf(page: ScannedPage): string {
    if (page.status !== 'read') return page.status === 'ignored' ? 'left out' : 'a duplicate';
    const sheet = props.record.sheets.find(({ id }) => id === page.sheet);
    return `${page.isAssigned ? 'assigned' : 'read'} as page ${page.page} of ${sheet ? sheetName(sheet) : page.sheet}`;
  }
  const page = pages.find(({ id }) => id === chosen);
  if (pages.length === 0) return null;
  return (
    <section>
      <h2>Move a page, or leave one out</h2>
      <SelectField
        label="Scanned page"
        value={chosen}
        onChange={setChosen}
        options={[
          ['', 'Choose a page'],
          ...pages.map((each) => [each.id, `${each.place}: ${stateOf(each)}`] as const),
        ]}
      />
      {page && (
        <PageForm
          key={page.id}
          {...props}
          page={page}
          state={`it is ${stateOf(page)}`}
          pagesEach={pile.pagesEach}
        />
      )}
    </section>
  );
}
