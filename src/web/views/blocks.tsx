import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Block, Inline } from '../../paper/document/blocks.js';
import { escapeXml } from '../../paper/render/escape-xml.js';
import { blocksHtml, inlinesHtml } from '../../paper/render/html-blocks.js';
import { shrinkToFit, useFit } from './fit.js';

/** In characters: no shorter link of a working is too wide for a phone. */
const LONG_LINK = 40;

/** A long sum over a fraction's bar cannot break, so it is followed by its plain text, for a screen that is too narrow. */
function blockHtml(block: Block): string {
  if (block.kind !== 'working' || block.links.every(({ text }) => text.length < LONG_LINK))
    return blocksHtml([block]);
  const plain = block.links.map(({ relation, text }) => `${relation} ${text}`).join(' ');
  return `${blocksHtml([block])}<p class="plain-working">${escapeXml(plain)}</p>`;
}

export function Blocks({ blocks }: { readonly blocks: readonly Block[] }): VNode {
  const html = useMemo(() => blocks.map(blockHtml).join('\n'), [blocks]);
  const box = useFit(shrinkToFit, html);
  return <div class="prose" ref={box} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Inlines({ content }: { readonly content: readonly Inline[] }): VNode {
  return <span dangerouslySetInnerHTML={{ __html: inlinesHtml(content) }} />;
}
