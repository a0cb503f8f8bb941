import start, {
  get_font_info,
  type TypstCompiler,
  TypstCompilerBuilder,
} from '@myriaddreamin/typst-ts-web-compiler';
import { InputError } from '../../../message/input-error.js';
import { type Compiler, DATA_FILE, jobRunner, mainFile } from '../../../workflow/typeset-job.js';
import type { Typesetter } from '../../../workflow/typesetter.js';
import type { Context } from './context.js';

interface Compiled {
  readonly result?: Uint8Array;
  readonly diagnostics?: readonly {
    readonly path: string;
    readonly severity: string;
    readonly message: string;
  }[];
}

/** Asks for diagnostics as objects. */
const FULL_DIAGNOSTICS = 3;
const MAIN = '/main.typ';

interface Typst {
  readonly typst: TypstCompiler;
  /** For each font, the lengths of the runs of code points that it lacks and has, in turn. */
  readonly coverages: readonly (readonly number[])[];
}

function covers(runs: readonly number[], point: number): boolean {
  let end = 0;
  return runs.findIndex((run) => point < (end += run)) % 2 === 1;
}

async function startTypst(packed: readonly string[], unpack: Context['unpack']): Promise<Typst> {
  await start({ module_or_path: await unpack('typst.wasm') });
  const builder = new TypstCompilerBuilder();
  const fonts = await Promise.all(packed.filter((name) => name.endsWith('.font')).map(unpack));
  for (const font of fonts) await builder.add_raw_font(font);
  const faces = fonts.flatMap((font) => (get_font_info(font) as { info: { coverage: number[] }[] }).info);
  return { typst: await builder.build(), coverages: faces.map(({ coverage }) => coverage) };
}

function compilerOf({ typst, coverages }: Typst): Compiler {
  function compile(main: string, data: string): Compiled {
    typst.add_source(MAIN, main);
    typst.map_shadow(`/${DATA_FILE}`, new TextEncoder().encode(data));
    return typst.compile(MAIN, null, 'pdf', FULL_DIAGNOSTICS) as Compiled;
  }
  return {
    pdf(sheets, forPrinting) {
      const { result, diagnostics } = compile(mainFile(forPrinting), `[${sheets.join(',')}]`);
      if (result) return result;
      const fault = diagnostics?.find(({ severity }) => /error/i.test(severity));
      throw new InputError(`the PDF cannot be written (${fault?.path}: ${fault?.message})`);
    },
    canPrint: (character) => coverages.some((runs) => covers(runs, character.codePointAt(0) ?? 0)),
  };
}

let started: Promise<Typst> | undefined;

/** Typst on this worker's own thread. It is unpacked for the first PDF, and kept. */
export async function openTypesetter(
  layouts: Readonly<Record<string, string>>,
  packed: readonly string[],
  unpack: Context['unpack'],
): Promise<Typesetter> {
  const ready = await (started ??= startTypst(packed, unpack));
  for (const [name, text] of Object.entries(layouts)) ready.typst.add_source(`/${name}`, text);
  const run = jobRunner(compilerOf(ready));
  return { typeset: async (job) => run(job), close: async () => {} };
}
