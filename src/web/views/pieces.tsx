import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { percentText } from './wording.js';

/** A view's heading. It takes the focus, which is how a screen reader learns that the view has changed. */
export function Title({ children }: { readonly children: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${children} · markscheme`;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export type Fact = string | false | undefined;

/** Short facts in a line. Those that are empty are left out. */
export function Facts({ items }: { readonly items: readonly Fact[] }): VNode {
  return <span class="facts">{items.filter(Boolean).join(' · ')}</span>;
}

export function Bar({ share }: { readonly share: number }): VNode {
  return (
    <span class="track">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Meter({ share }: { readonly share: number }): VNode {
  const band = share >= 0.8 ? 'right' : share >= 0.5 ? 'partly' : 'wrong';
  return (
    <span class={`meter ${band}`}>
      <Bar share={share} />
      <span class="amount">{percentText(share)}</span>
    </span>
  );
}

export interface ButtonProps {
  readonly look?: 'primary' | 'quiet';
  readonly onClick: () => void;
  /** For a button that opens and closes something. */
  readonly expanded?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ look, onClick, expanded, children }: ButtonProps): VNode {
  return (
    <button type="button" class={look} aria-expanded={expanded} onClick={onClick}>
      {children}
    </button>
  );
}

/** A full keyboard on a phone, whose number pads lack / - and %, and no "correction" of what is typed. */
export const AS_TYPED = {
  type: 'text',
  autocomplete: 'off',
  autocapitalize: 'none',
  spellcheck: false,
  ref: (input: HTMLInputElement | null) => input?.setAttribute('autocorrect', 'off'),
} as const;
