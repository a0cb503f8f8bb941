import type { ComponentChildren, VNode } from 'preact';

interface NextProps {
  readonly href: string;
  /** On the link. */
  readonly label: string;
  readonly children: ComponentChildren;
}

/** The foot of a screen: what comes next, and the way there. */
export function Next({ href, label, children }: NextProps): VNode {
  return (
    <div class="next">
      <p>
        <span class="eyebrow">Next</span>
        {children}
      </p>
      <a class="button primary" href={href}>
        {label}
      </a>
    </div>
  );
}
