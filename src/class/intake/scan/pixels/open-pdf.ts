import { PDFiumDocument, PDFiumModule } from '@hyzyla/pdfium';
import { hex } from '@scure/base';
import { damaged, encrypted } from './refusals.js';

/** Use one at a time, and close it before opening the next. */
interface Pdf {
  readonly document: PDFiumDocument;
  readonly close: () => void;
}

/** Throws an InputError if it cannot be opened. */
export type OpenPdf = (name: string, bytes: Uint8Array) => Pdf;

/** What the library has, but leaves out of its types. */
interface Undeclared {
  readonly _FPDF_InitLibrary: () => void;
  readonly _FPDF_LoadCustomDocument: (access: number, password: number) => number;
  readonly wasmExports: { readonly __indirect_function_table: WebAssembly.Table };
}

/** `FPDF_ERR_PASSWORD` and `FPDF_ERR_SECURITY`. */
const LOCKED = [4, 5];
/** The table of function pointers cannot grow, and this is its one empty place. */
const GET_BLOCK = 0;
/**
 * The table takes only WebAssembly's own functions, so this makes one of ours:
 * `(module (func (export "f") (import "m" "f") (param i32 i32 i32 i32) (result i32)))`.
 */
const WRAPPER = '0061736d0100000001090160047f7f7f7f017f020701016d0166000007050101660000';

/**
 * PDFium asks for a file's bytes a block at a time, as `FPDF_FILEACCESS` in its fpdfview.h describes. The library's
 * own `loadDocument` would keep a second copy of the whole file.
 */
export async function pdfOpener(wasmBinary: ArrayBuffer): Promise<OpenPdf> {
  const module = await PDFiumModule({ wasmBinary, locateFile: () => '' });
  const {
    _FPDF_InitLibrary: init,
    _FPDF_LoadCustomDocument: load,
    wasmExports,
  } = module as unknown as Undeclared;
  init();

  let file: Uint8Array = new Uint8Array();
  function getBlock(_: number, from: number, to: number, size: number): number {
    module.HEAPU8.set(file.subarray(from, from + size), to);
    return 1;
  }
  const { instance } = await WebAssembly.instantiate(new Uint8Array(hex.decode(WRAPPER)), {
    m: { f: getBlock },
  });
  wasmExports.__indirect_function_table.set(GET_BLOCK, instance.exports['f']);

  const access = module.wasmExports.malloc(12);
  return (name, bytes) => {
    file = bytes;
    new Uint32Array(module.HEAPU8.buffer, access, 3).set([bytes.length, GET_BLOCK, 0]);
    const documentIdx = load(access, 0);
    if (!documentIdx) throw LOCKED.includes(module._FPDF_GetLastError()) ? encrypted(name) : damaged(name);
    const document = new PDFiumDocument({ module, documentIdx, documentPtr: 0 });
    return {
      document,
      close() {
        document.destroy();
        file = new Uint8Array();
      },
    };
  };
}
