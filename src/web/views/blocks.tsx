import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Block, Inline } from '../../document/blocks.js';
import { blocksHtml, inlinesHtml } from '../../render/html-blocks.js';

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
