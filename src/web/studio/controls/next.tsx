import type { ComponentChildren, VNode } from 'preact';
import type { Props } from '../screen.js';

type NextProps = {
  readonly eyebrow?: string;
  /** On the link, or the button. */
  readonly label?: string;
  readonly children: ComponentChildren;
} & (
  | { readonly href?: string }
  | { readonly onClick: () => void; readonly isDisabled?: boolean; readonly isBusy?: boolean }
);

/** The foot of a screen: what comes next, and a link or a button for it. */
export function Next({ eyebrow = 'Next', label, children, ...way }: NextProps): VNode {
  return (
    <div class="next">
      <p>
        <span class="eyebrow">{eyebrow}</span>
        {children}
      </p>
      {'onClick' in way ? (
        <button
          type="button"
          class="primary"
          disabled={way.isDisabled}
          aria-busy={way.isBusy}
          onClick={way.onClick}
        >
          {label}
        </button>
      ) : (
        way.href && (
          <a class="button primary" href={way.href}>
            {label}
          </a>
        )
      )}
    </div>
  );
}

/** For a screen that has nothing to show until answers have come in. */
export const NextCollect = ({ studio }: Props): VNode => (
  <Next href={studio.link('collect')} label="Collect answers">
    Drop in the responses, or type them from paper.
  </Next>
);
