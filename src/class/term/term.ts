import { quoted } from '../../core/message/phrase.js';
import { type Exact, HUNDRED, isZero, parseDecimal } from '../../core/number/exact.js';
import { checkSchema } from '../../core/problem/check-schema.js';
import { type Field, parseYaml } from '../../core/problem/field.js';
import { FileError, type Snippet, type SourceFile } from '../../core/problem/source.js';
import { validateTerm } from '../../core/problem/validators.js';

export interface Component {
  readonly name: string;
  readonly weight: Exact;
  /** Class folders, as the file names them. */
  readonly classes: readonly Snippet[];
  readonly dropLowest: number;
  readonly resit?: Snippet;
  /** A percentage. */
  readonly resitCap: Exact;
}

export interface Term {
  readonly file: SourceFile;
  readonly title: string;
  readonly components: readonly Component[];
}

export const classesOf = ({ classes, resit }: Component): Snippet[] => [
  ...classes,
  ...(resit ? [resit] : []),
];

/** `30` or `30%`. Anything else that was typed is reported. */
function readAmount(field: Field, key: string): Exact | undefined {
  const text = field.get(key).text();
  if (text === undefined) return undefined;
  const amount = parseDecimal(/^(\d{0,6}(?:\.\d{1,9})?) ?%?$/.exec(text.trim())?.[1] ?? '');
  if (amount && !isZero(amount)) return amount;
  field.get(key).report(`"${key}" cannot be ${quoted(text)}; give a number above 0, such as 40%`);
  return undefined;
}

function readCap(field: Field): Exact {
  const [cap, typed] = [readAmount(field, 'resit-cap'), field.get('resit-cap')];
  if (!cap) return HUNDRED;
  if (!field.get('resit').node) typed.report('there is no resit to cap; add "resit", or remove this');
  // 0.4 may be meant as 40%.
  if (cap.gt(HUNDRED) || (cap.lte(1) && !typed.raw.includes('%')))
    typed.report(`"resit-cap" cannot be ${quoted(typed.raw)}; give a percentage up to 100, such as 40%`);
  return cap;
}

function readComponent(field: Field, headings: Set<string>): Component {
  const name = field.get('name').text()?.trim();
  const heading = name?.toLowerCase();
  if (heading === '') field.get('name').report('"name" is empty; give one such as Homework');
  else if (heading && headings.size === headings.add(heading).size)
    field.get('name').report(`the totals already have a column ${quoted(heading)}; choose another name`);
  const classes = field
    .get('classes')
    .items()
    .flatMap((item) => item.snippet() ?? []);
  const dropLowest = field.get('drop-lowest').number() ?? 0;
  if (classes.length > 0 && dropLowest >= classes.length)
    field.get('drop-lowest').report(`dropping ${dropLowest} of ${classes.length} leaves nothing; drop fewer`);
  const weight = readAmount(field, 'weight') ?? HUNDRED;
  const resit = field.get('resit').snippet();
  return { name: name ?? '', weight, classes, dropLowest, resit, resitCap: readCap(field) };
}

/** Refuses a term's file with every fault that it has. */
export function loadTerm(source: SourceFile): Term {
  const { root, data } = parseYaml(source);
  checkSchema(validateTerm, root, data);
  const headings = new Set(['student', 'total', 'status']);
  const components = root
    .get('components')
    .items()
    .map((field) => readComponent(field, headings));
  const title = root.get('title').text()?.replace(/\s+/g, ' ').trim();
  if (title === '') root.get('title').report('"title" is empty; give the name of the gradebook’s column');
  const { file, faults } = root.yaml;
  if (faults.length > 0) throw new FileError(file, faults);
  return { file, title: title ?? '', components };
}
