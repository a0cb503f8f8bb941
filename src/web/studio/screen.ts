import type { OpenClass } from './class/open-class.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Studio } from './studio.js';

export interface Props {
  readonly studio: Studio;
}

/** For a screen that works on a class whose sheets have been issued. */
export interface ClassProps extends Props {
  readonly open: OpenClass;
  readonly record: SheetRecord;
}
