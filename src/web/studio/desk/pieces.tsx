import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlainMark } from '../../../class/decisions/by-hand/plain-marks.js';
import { isBlank } from '../../../core/marking/tidy.js';
import { countText } from '../../../core/message/phrase.js';
import { Button } from '../../views/pieces.js';
import type { Props } from '../screen.js';

interface TabsProps extends Props {
  readonly label: string;
  /** Each tab's place within the screen, and its name. */
  readonly tabs: readonly (readonly [more: string, name: ComponentChildren, ...unknown[]])[];
  readonly current: string;
  /** They are taken in order, and are lettered. */
  readonly areSteps?: boolean;
  readonly children?: ComponentChildren;
}

export function Tabs({ studio, label, tabs, current, areSteps, children }: TabsProps): VNode {
  return (
    <nav class={areSteps ? 'tabs stages' : 'tabs'} aria-label={label}>
      {tabs.map(([more, name]) => (
        <a
          key={more}
          href={studio.link(studio.route.screen, more)}
          aria-current={more === current ? (areSteps ? 'step' : 'true') : undefined}
        >
          {name}
        </a>
      ))}
      {children}
    </nav>
  );
}

export function Figures({
  items,
  isLive,
}: {
  /** A screen reader announces any change. */
  readonly isLive?: boolean;
  readonly items: readonly (readonly [name: string, figure: number | string, tone?: string | false])[];
}): VNode {
  return (
    <dl class="figures" aria-live={isLive ? 'polite' : undefined}>
      {items.map(([name, figure, tone]) => (
        <div class={tone || undefined}>
          <dt>{name}</dt>
          <dd>{typeof figure === 'number' ? countText(figure) : figure}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RowsProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly columns: readonly (readonly [heading: string, cell: (item: Item) => ComponentChildren])[];
}

/** The first `atOnce` of a long list, and a button that shows more of it. */
export function useFirst<Item>(items: readonly Item[], atOnce: number): [Item[], VNode | false] {
  const [most, setMost] = useState(atOnce);
  const more = items.length > most && (
    <Button look="quiet" onClick={() => setMost(most * 4)}>
      Show more of the {countText(items.length)}
    </Button>
  );
  return [items.slice(0, most), more];
}

const ROWS_AT_ONCE = 500;

export function Rows<Item>({ label, items, columns }: RowsProps<Item>): VNode {
  const [shown, more] = useFirst(items, ROWS_AT_ONCE);
  return (
    <div class="rows" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(([heading]) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((item) => (
            <tr>
              {columns.map(([, cell]) => (
                <td>
                  <bdi>{cell(item)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

/** What the student wrote, or a picture of it beside the reading that was marked. */
export function Given({ answer }: { readonly answer: PlainMark }): VNode {
  const { given, picture, label, verdict, isUnchecked } = answer;
  if (picture)
    return (
      <>
        <img class="handwriting" src={picture} alt={`The handwritten answer to ${label}`} />
        {verdict !== 'unmarked' && (
          <span>
            Read as <bdi class="given">{given || 'blank'}</bdi>
            {isUnchecked && ', which needs a check'}
          </span>
        )}
      </>
    );
  return isBlank(given) ? (
    <span class="aside">Nothing was typed. If there is a paper script, look there.</span>
  ) : (
    <bdi class="given">{given}</bdi>
  );
}

export const Key = ({ children }: { readonly children: string | number }): VNode => (
  <kbd aria-hidden="true">{children}</kbd>
);
