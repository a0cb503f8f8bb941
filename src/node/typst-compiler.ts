import { basename, join } from 'node:path';
import typst from '@myriaddreamin/typst-ts-node-compiler';
import { InputError } from '../core/message/input-error.js';
import { type Compiler, DATA_FILE, mainFile } from '../workflow/typeset-job.js';

export interface CompilerSetup {
  /** The only folder from which a layout can read. */
  readonly root: string;
  /** The text of each layout, by its file name. */
  readonly layouts: Readonly<Record<string, string>>;
  readonly fontFolders: readonly string[];
}

interface Diagnostic {
  readonly message: string;
  readonly path: string;
  readonly range: { readonly start: { readonly line: number } } | null;
}

/** Typst keeps all that it has laid out until it is told to forget what the last few sweeps have not seen used. */
const BETWEEN_SWEEPS = 12;
const SWEEPS_KEPT = 3;

export function typstCompiler({ root, layouts, fontFolders }: CompilerSetup): Compiler {
  const compiler = typst.NodeCompiler.create({
    workspace: root,
    fontArgs: [{ fontPaths: [...fontFolders] }],
  });
  for (const [name, text] of Object.entries(layouts)) compiler.addSource(join(root, name), text);
  const provide = (json: string): void => compiler.mapShadow(join(root, DATA_FILE), Buffer.from(json));
  let documents = 0;

  function refusal(mainFileContent: string, error: unknown): InputError {
    const fault = compiler.compile({ mainFileContent }).takeError();
    const [first] = (fault ? compiler.fetchDiagnostics(fault) : []) as Diagnostic[];
    if (!first) return new InputError(`the PDF cannot be written (${String(error)})`);
    const name = basename(first.path);
    const line = first.range ? `:${first.range.start.line + 1}` : '';
    const where = name.endsWith('.typ') && !name.startsWith('__') ? name + line : 'sheet.typ';
    return new InputError(`${where}: ${first.message}; mend the template`);
  }

  return {
    pdf(layout, data) {
      provide(data);
      const mainFileContent = mainFile(layout);
      try {
        return compiler.pdf({ mainFileContent }, { pdfTags: true });
      } catch (error) {
        throw refusal(mainFileContent, error);
      } finally {
        if (++documents % BETWEEN_SWEEPS === 0) compiler.evictCache(SWEEPS_KEPT);
      }
    },

    // Typst prints a box in silence when no font has a character, except under PDF/UA, where it is an error.
    canPrint(character) {
      provide(JSON.stringify(character));
      try {
        compiler.pdf(
          { mainFileContent: `#set document(title: "-")\n#json("${DATA_FILE}")` },
          { pdfStandard: 'ua-1' },
        );
        return true;
      } catch (error) {
        return !/could not be displayed/.test(String(error));
      }
    },
  };
}
