import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Block, Inline } from '../../document/blocks.js';
import { blocksHtml, inlinesHtml } from '../../render/html-blocks.js';
import type { Practice } from '../../practice/practice.js';
import { weakSpot } from '../../practice/progress.js';
import { linkTo, type Route } from './route.js';
import { percentText } from './wording.js';

export interface Props {
  readonly practice: Practice;
}

export function go(route: Route): void {
  location.hash = linkTo(route);
  // A problem with one variant comes round at the same address.
  scrollTo(0, 0);
}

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

const SMALLEST_PIXELS = 10;

/**
 * A column that is just off a phone's screen is easily missed, so what is too wide is set smaller. What is still
 * too wide scrolls, and must be within reach of the keyboard.
 */
function fit(boxes: Iterable<HTMLElement>): void {
  const wide = [...boxes]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => ({
      box,
      size: (parseFloat(getComputedStyle(box).fontSize) * box.clientWidth) / box.scrollWidth,
    }));
  for (const { box, size } of wide) box.style.fontSize = `${Math.max(SMALLEST_PIXELS, size * 0.96)}px`;
  for (const { box } of wide) if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): VNode {
  const html = useMemo(() => blocksHtml(blocks), [blocks]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => fit(box.current?.querySelectorAll<HTMLElement>('.table, .display, pre, p') ?? []), [html]);
  return <div class="prose" ref={box} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Inlines({ content }: { readonly content: readonly Inline[] }): VNode {
  return <span dangerouslySetInnerHTML={{ __html: inlinesHtml(content) }} />;
}

/** Short facts in a line. Those that are empty are left out. */
export function Facts({ items }: { readonly items: readonly (string | false | undefined)[] }): VNode {
  return <span class="facts">{items.filter(Boolean).join(' · ')}</span>;
}

export function Meter({ share }: { readonly share: number }): VNode {
  const band = share >= 0.8 ? 'right' : share >= 0.5 ? 'partly' : 'wrong';
  return (
    <span class={`meter ${band}`}>
      <span class="track">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <span class="amount">{percentText(share)}</span>
    </span>
  );
}

interface ButtonProps {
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

export function WeakSpotButton({ practice, look }: Props & Pick<ButtonProps, 'look'>): VNode {
  const practise = (): void => {
    const problem = weakSpot(practice.contents.problems, practice.history);
    if (problem) go({ view: 'question', name: practice.deal(problem) });
  };
  return (
    <Button look={look} onClick={practise}>
      {practice.history.length > 0 ? 'Practise my weak spots' : 'Start with an easy one'}
    </Button>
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
