import type { Templates } from '../paper/render/layout.js';
import type { Typesetter } from './typesetter.js';

/** What a job needs, beside its folder, of the computer that it runs on. */
export interface JobTools {
  /** The files of `templates/`, and the pages' scripts, such as `practice.js`. */
  readonly templates: Templates;
  /** Called only when a PDF is wanted, with the text of each Typst layout by its file name. */
  readonly openTypesetter: (layouts: Readonly<Record<string, string>>) => Promise<Typesetter>;
  readonly now: () => Date;
  /** This computer's time zone, such as `America/New_York`. */
  readonly timeZone: () => string;
  readonly newSeed: () => string;
}
