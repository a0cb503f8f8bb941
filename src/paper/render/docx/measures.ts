import type { Page } from '../page.js';

// Word measures a page in twips, which are twentieths of a point; type in half points; and drawings in EMUs.

export const EMUS_PER_TWIP = 635;

const PAPER = { a4: [11_906, 16_838], letter: [12_240, 15_840] } as const;
/** 20 mm, as in the PDF. */
export const MARGIN = 1134;

/** All in twips. */
export interface Measures {
  readonly pageWidth: number;
  readonly pageHeight: number;
  /** Between the margins. */
  readonly line: number;
  /** The size of the text. */
  readonly em: number;
  /** One level of indent. */
  readonly step: number;
}

export function measuresOf({ paper, largePrint }: Page): Measures {
  const [pageWidth, pageHeight] = PAPER[paper];
  const em = (largePrint ? 18 : 11) * 20;
  return { pageWidth, pageHeight, line: pageWidth - 2 * MARGIN, em, step: 2 * em };
}

export const typeSize = (twips: number): string => {
  const halfPoints = Math.round(twips / 10);
  return `<w:sz w:val="${halfPoints}"/><w:szCs w:val="${halfPoints}"/>`;
};
