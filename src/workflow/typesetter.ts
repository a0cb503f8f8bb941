export interface Job {
  /** The template whose `layout-sheets` sets it. */
  readonly layout: 'sheet.typ' | 'blank-page.typ';
  /** As JSON. */
  readonly sheet: string;
  /** To be looked for in the fonts. */
  readonly characters: readonly string[];
}

export interface Typeset {
  readonly pdf: Uint8Array;
  readonly pages: number;
  /** Those of the job's characters that no font has. */
  readonly missing: readonly string[];
}

/** Typst, wherever it runs. It takes any number of jobs at once, and may end them in any order. */
export interface Typesetter {
  readonly typeset: (job: Job) => Promise<Typeset>;
  /** What the user must do for it to have a font. */
  readonly toAdd: (font: string) => string;
  /** Drops the jobs not yet begun, and any that are given later. */
  readonly close: () => Promise<void>;
}
