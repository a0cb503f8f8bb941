import start, {
  get_font_info,
  type TypstCompiler,
  TypstCompilerBuilder,
} from '@myriaddreamin/typst-ts-web-compiler';
import { InputError } from '../../../core/message/input-error.js';
import { type Compiler, DATA_FILE, jobRunner, mainFile } from '../../../workflow/typeset-job.js';
import type { Job, Typeset } from '../../../workflow/typesetter.js';

export interface Setup {
  readonly module: WebAssembly.Module;
  readonly fonts: readonly Uint8Array[];
  readonly layouts: Readonly<Record<string, string>>;
}

export type Reply = { readonly typeset: Typeset; readonly memoryBytes: number } | { readonly fault: string };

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

/** `runs` are the lengths of the runs of code points that a font lacks and has, in turn. */
function covers(runs: readonly number[], point: number): boolean {
  let end = 0;
  return runs.findIndex((run) => point < (end += run)) % 2 === 1;
}

function compilerOf(typst: TypstCompiler, fonts: Setup['fonts']): Compiler {
  const faces = fonts.flatMap((font) => (get_font_info(font) as { info: { coverage: number[] }[] }).info);
  return {
    pdf(layout, data) {
      typst.add_source(MAIN, mainFile(layout));
      typst.map_shadow(`/${DATA_FILE}`, new TextEncoder().encode(data));
      const { result, diagnostics } = typst.compile(MAIN, null, 'pdf', FULL_DIAGNOSTICS) as Compiled;
      if (result) return result;
      const fault = diagnostics?.find(({ severity }) => /error/i.test(severity));
      throw new InputError(`${fault?.path}: ${fault?.message}`);
    },
    canPrint: (character) => faces.some(({ coverage }) => covers(coverage, character.codePointAt(0) ?? 0)),
  };
}

async function startTypst({ module, fonts, layouts }: Setup): Promise<(job: Job) => Reply> {
  const { memory } = await start({ module_or_path: module });
  const builder = new TypstCompilerBuilder();
  for (const font of fonts) await builder.add_raw_font(font);
  const typst = await builder.build();
  for (const [name, text] of Object.entries(layouts)) typst.add_source(`/${name}`, text);
  const run = jobRunner(compilerOf(typst, fonts));
  return (job) => ({ typeset: run(job), memoryBytes: memory.buffer.byteLength });
}

let started: ReturnType<typeof startTypst> | undefined;
addEventListener('message', ({ data }: MessageEvent<Setup | Job>) => {
  if ('module' in data) started = startTypst(data);
  else
    void started
      ?.then((run) => run(data))
      .catch((error: unknown): Reply => ({ fault: error instanceof Error ? error.message : String(error) }))
      .then((reply) => postMessage(reply));
});
