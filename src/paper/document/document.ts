import type { NumberFormat } from '../../core/question/key.js';
import { type Block, type Inline, paragraph, type Table } from './blocks.js';

/** Where and how the student answers. `label` is `a`; `name` is what the sheet calls it, `1a`. */
export type Response =
  | { readonly kind: 'number'; readonly label: string; readonly name: string; readonly unit?: string }
  | { readonly kind: 'table'; readonly table: Table }
  | {
      readonly kind: 'choice';
      readonly label: string;
      readonly name: string;
      readonly select: 'one' | 'many';
      readonly options: readonly { readonly letter: string; readonly content: readonly Inline[] }[];
    }
  | { readonly kind: 'written'; readonly label: string; readonly name: string };

export interface PartDocument {
  readonly label: string;
  readonly prompt: readonly Block[];
  /** `3 marks`. */
  readonly marks: string;
  /** The form of answer wanted, as a sentence; empty for a written part. */
  readonly form: string;
  readonly response: Response;
  /** The same form for each number in the response, by label. */
  readonly formats: Readonly<Record<string, NumberFormat>>;
  /** Lines of room to leave for working or writing, on a sheet that has room. */
  readonly lines: number;
  /** These two are empty unless solutions were asked for. */
  readonly hint: readonly Block[];
  readonly solution: readonly Block[];
}

export interface QuestionDocument {
  /** Counted from 1; undefined for a question on its own. */
  readonly number?: number;
  readonly title: string;
  readonly stem: readonly Block[];
  readonly parts: readonly PartDocument[];
  readonly marks: string;
  /** Not on an exam, nor on homework. */
  readonly code?: string;
}

export interface SheetDocument {
  readonly id: string;
  readonly title: string;
  readonly course?: string;
  /** `1 hour 30 minutes`, with any extra time that its student has. */
  readonly time?: string;
  readonly marks: string;
  readonly student?: { readonly id: string; readonly name?: string };
  /** The paper's own, then the advice on rounding. */
  readonly instructions: readonly Block[];
  readonly questions: readonly QuestionDocument[];
  /** An exam has a name box and room to write. */
  readonly exam: boolean;
  readonly solutions: boolean;
  /** Set if its student needs large print, whatever the others get. */
  readonly largePrint?: true;
}

/** All that a part prints before it is answered: its prompt, and any table or options. */
export function askedIn({ prompt, response }: PartDocument): readonly Block[] {
  if (response.kind === 'table') return [...prompt, response.table];
  const options = response.kind === 'choice' ? response.options : [];
  return [...prompt, ...options.map(({ content }) => paragraph(...content))];
}
