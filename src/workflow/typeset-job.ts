import type { Job, Typeset } from './typesetter.js';

/** A file rather than `sys.inputs`, a change to which would spoil all that Typst has cached. */
export const DATA_FILE = '.markscheme-data.json';

/** The main file of a job. Layouts take a list of sheets, so `DATA_FILE` holds a list of one. */
export function mainFile(layout: Job['layout']): string {
  return `#import "${layout}": layout-sheets\n#layout-sheets(json("${DATA_FILE}"))`;
}

export interface Compiler {
  readonly pdf: (layout: Job['layout'], data: string) => Uint8Array;
  readonly canPrint: (character: string) => boolean;
}

/** From the page tree, which comes first. Asking Typst would leave its document in memory until it was collected. */
function pagesIn(pdf: Uint8Array): number {
  return Number(
    /\/Type ?\/Pages\s*\/Count (\d+)/.exec(new TextDecoder().decode(pdf.subarray(0, 200)))?.[1] ?? 1,
  );
}

/** Does jobs one at a time, on the thread that has the compiler. */
export function jobRunner(compiler: Compiler): (job: Job) => Typeset {
  const printable = new Map<string, boolean>();
  function isMissing(character: string): boolean {
    if (!printable.has(character)) printable.set(character, compiler.canPrint(character));
    return !printable.get(character);
  }
  return ({ layout, sheet, characters }) => {
    const pdf = compiler.pdf(layout, `[${sheet}]`);
    return { pdf, pages: pagesIn(pdf), missing: characters.filter(isMissing) };
  };
}
