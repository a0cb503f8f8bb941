import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Block, Inline } from '../../document/blocks.js';
import { blocksHtml, inlinesHtml } from '../../render/html-blocks.js';
import { shrinkToFit, useFit } from './fit.js';

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): VNode {
  const html = useMemo(() => blocksHtml(blocks), [blocks]);
  const box = useFit(shrinkToFit, html);
  return <div class="prose" ref={box} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Inlines({ content }: { readonly content: readonly Inline[] }): VNode {
  return <span dangerouslySetInnerHTML={{ __html: inlinesHtml(content) }} />;
}
