import type { PictureFile } from '../../core/problem/problem.js';
import type { Link } from '../../core/solution/line.js';

// The one model from which every format is written. All text in it is plain: each writer escapes it.

export type Inline =
  | { readonly kind: 'text' | 'code'; readonly text: string }
  | { readonly kind: 'maths'; readonly tex: string }
  | { readonly kind: 'emphasis' | 'strong'; readonly content: readonly Inline[] }
  | { readonly kind: 'break' };

/** A cell for the student to fill in. */
export interface Blank {
  /** `a.1`. */
  readonly label: string;
  /** What the cell is called on the sheet: `1a.1`. */
  readonly name: string;
  /** What to write, where the cells of a table differ: `3 d.p.` */
  readonly form?: string;
  /** Only in a solution. */
  readonly key?: string;
}

export interface Cell {
  readonly content: readonly Inline[];
  readonly blank?: Blank;
}

export interface Table {
  readonly kind: 'table';
  readonly caption?: string;
  /** The column headings; empty if there are none. */
  readonly head: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  /** Whether each row begins with its heading. */
  readonly rowHeadings: boolean;
}

export interface Series {
  readonly name?: string;
  /** From 0 to 1 on both axes. */
  readonly points: readonly (readonly [x: number, y: number])[];
  /** Told apart by line and marker, never by colour. A guide is a faint line with no markers. */
  readonly style: 'solid' | 'dashed' | 'guide';
}

/** A plot on the unit square. With no series, it is a grid for the student to plot on. */
export interface Figure {
  readonly kind: 'figure';
  readonly alt: string;
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly Series[];
}

/** From a file beside the problem. */
export interface Picture {
  readonly kind: 'picture';
  readonly alt: string;
  readonly file: PictureFile;
  /** In ems, so that it grows with large print. Each format narrows it if the line is shorter. */
  readonly width: number;
}

export type Block =
  /** A paragraph that `leadsIn` stays on the page of the block after it. */
  | { readonly kind: 'paragraph' | 'heading'; readonly content: readonly Inline[]; readonly leadsIn?: true }
  | { readonly kind: 'maths'; readonly tex: string }
  | { readonly kind: 'code'; readonly text: string }
  | { readonly kind: 'quote'; readonly blocks: readonly Block[] }
  /** Numbered from `start`, or bulleted if that is undefined. */
  | { readonly kind: 'list'; readonly start?: number; readonly items: readonly (readonly Block[])[] }
  /** A line of working, which may be broken before any of its links. */
  | { readonly kind: 'working'; readonly links: readonly Link[] }
  | Table
  | Figure
  | Picture;

export const text = (words: string): Inline => ({ kind: 'text', text: words });
export const strong = (words: string): Inline => ({ kind: 'strong', content: [text(words)] });
export const paragraph = (...content: readonly Inline[]): Block => ({ kind: 'paragraph', content });
export const leadIn = (words: string): Block => ({
  kind: 'paragraph',
  content: [strong(words)],
  leadsIn: true,
});
export const textCell = (words: string): Cell => ({ content: words === '' ? [] : [text(words)] });

/** What is printed in a cell that is to be filled in: `1a.1 (3 d.p.)`. */
export const blankName = ({ name, form }: Blank): string => (form ? `${name} (${form})` : name);
