import { tidy } from '../../../core/marking/tidy.js';
import { InputError } from '../../../core/message/input-error.js';
import { listed, quoted } from '../../../core/message/phrase.js';
import { suggest } from '../../../core/message/suggest.js';
import { CodedError } from '../../issues/coded-error.js';

/** The left side of `--column HEADING=USE`. */
interface Headed {
  /** A heading, or `#3` for the third column. */
  readonly heading: string;
}

const plain = (text: string): string => tidy(text).normalize('NFC').toLowerCase();

export function splitMapping(
  text: string,
  example: string,
): Headed & { readonly target: string; readonly refuse: (fault: string) => InputError } {
  const sign = text.lastIndexOf('=');
  const refuse = (fault: string): InputError => new InputError(`--column ${quoted(text)}: ${fault}`);
  if (sign < 1) throw refuse(`give a heading and what it holds, such as "${example}"`);
  return { heading: text.slice(0, sign), target: plain(text.slice(sign + 1)), refuse };
}

export const isByNumber = ({ heading }: Headed): boolean => /^#\d+$/.test(heading.trim());

export function isMapped({ heading }: Headed, header: readonly string[], index: number): boolean {
  return heading.trim() === `#${index + 1}` || plain(heading) === plain(header[index] ?? '');
}

/** What to call a column in the next table, where it may have moved. Undefined unless its heading is its own. */
export function ownHeading(header: readonly string[], index: number): string | undefined {
  const heading = header[index] ?? '';
  const isOwn = header.filter((each) => plain(each) === plain(heading)).length === 1;
  return isOwn && heading.trim() !== '' ? heading : undefined;
}

/** A mapping such as `#3=1a`, which was given for a table with this header, as it holds for the next version. */
export const byHeading = (text: string, header: readonly string[] = []): string =>
  text.replace(
    /^\s*#(\d+)\s*(?==[^=]*$)/,
    (number, digits) => ownHeading(header, Number(digits) - 1) ?? number,
  );

export function checkMappedOnce(mapping: Headed, path: string, header: readonly string[]): void {
  const places = header.flatMap((_, index) => (isMapped(mapping, header, index) ? [`#${index + 1}`] : []));
  if (places.length > 1)
    throw new CodedError(
      'twin-columns',
      `${path}: columns ${listed(places, 'and')} are each headed ${quoted(mapping.heading)}`,
    );
}

/** Refuses a mapping that names no column of any of the tables. */
export function checkMappingsUsed(
  mappings: readonly Headed[],
  headers: readonly (readonly string[])[],
  example: string,
): void {
  const isUsed = (mapping: Headed): boolean =>
    headers.some((header) => header.some((_, index) => isMapped(mapping, header, index)));
  const unused = headers.length > 0 ? mappings.find((mapping) => !isUsed(mapping)) : undefined;
  if (!unused) return;
  const mend = suggest(
    unused.heading,
    headers.flat(),
    `give the whole heading, or its number, as in "${example}"`,
  );
  throw new InputError(`no column is headed ${quoted(unused.heading)}; ${mend}`);
}
