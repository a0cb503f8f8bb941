import type { Listing } from '../../paper/sheets/catalogue.js';
import type { Sources } from './bank/text-bank.js';

/** What `markscheme studio` puts in the page, as JSON. */
export interface Assets {
  /** Templates and the scripts of the students' pages, by the names that workflows ask for. */
  readonly templates: Readonly<Record<string, string>>;
  /** The problems and papers, by id. The path of a bundled one is `problems/ID.yaml`, and of any other `ID.yaml`. */
  readonly bank: Sources;
  /** Made beforehand, so that the page need not read the whole bank to list it. */
  readonly catalogue: readonly Listing[];
  /** The large files, such as Typst, that follow the script in the page, each in Brotli and base64. */
  readonly packed: readonly string[];
}
