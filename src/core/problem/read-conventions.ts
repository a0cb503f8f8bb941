import { InputError } from '../message/input-error.js';
import { quoted } from '../message/phrase.js';
import { nearest } from '../message/suggest.js';
import { checkSchema } from './check-schema.js';
import { type Conventions, mergedConventions, type Terms } from './conventions.js';
import { type Field, parseYaml } from './field.js';
import { readText } from './read-scalars.js';
import { FileError, type SourceFile } from './source.js';
import { SHORT_FORMS } from './terms.js';
import { validateConventions } from './validators.js';

/** Any word may be renamed, since a course may have problems of its own. A near miss for one of these is a slip. */
const USUAL_TERMS = [
  'accuracy',
  'precision',
  'recall',
  'sensitivity',
  'specificity',
  'prevalence',
  'threshold',
  ...SHORT_FORMS.keys(),
];

function readWords(field: Field): string | undefined {
  const words = readText(field)?.text.replace(/\s+/g, ' ').trim();
  if (words === '') field.report('there is no word here; give one, or remove the line');
  return words;
}

function readTerms(field: Field): Terms {
  const entries = field.entries().map(([key, value]) => {
    const typed = (readWords(key) ?? key.raw).toLowerCase().replaceAll('_', ' ');
    const name = [...SHORT_FORMS].find(([, short]) => short === typed)?.[0] ?? typed;
    const meant = nearest(name, USUAL_TERMS) ?? name;
    if (meant !== name) key.report(`no problem uses the term ${quoted(typed)}; did you mean "${meant}"?`);
    const term = readWords(value) ?? name;
    // "Recall: Sensitivity" does not ask for a capital in the middle of a sentence.
    return [name, USUAL_TERMS.includes(term.toLowerCase()) ? term.toLowerCase() : term] as const;
  });
  return Object.fromEntries(entries);
}

export function readConventions(field: Field): Conventions | undefined {
  const rows = field.get('rows').text();
  const [actual, predicted] = [readWords(field.get('actual')), readWords(field.get('predicted'))];
  if ((actual ?? 'actual').toLowerCase() === (predicted ?? 'predicted').toLowerCase()) {
    field
      .get(predicted === undefined ? 'actual' : 'predicted')
      .report('the two axes would have the same word; give each its own');
  }
  return mergedConventions({
    rows: rows === 'actual' || rows === 'predicted' ? rows : undefined,
    actual,
    predicted,
    decimals: field.get('decimals').number(),
    terms: readTerms(field.get('terms')),
  });
}

/** Reads a file of conventions, with or without the line `conventions:` above them. A paper that has some will do. */
export function loadConventions(source: SourceFile): Conventions {
  const { root } = parseYaml(source);
  const { file, faults } = root.yaml;
  const isPaper = root.get('questions').node !== undefined;
  const isHeaded = root.entries().length === 1 && root.get('conventions').node !== undefined;
  const field = isPaper || isHeaded ? root.get('conventions') : root;
  const strayHeading = field.entries().find(([key]) => /^conventions?$/i.test(key.raw))?.[0];
  if (strayHeading) {
    const message =
      'this heading is not needed; remove it, or write "conventions:" and indent every line below it';
    throw new FileError(file, [{ at: strayHeading.start, message }]);
  }
  if (field.node) checkSchema(validateConventions, field, field.node.toJS(root.yaml.document));
  const conventions = readConventions(field);
  if (faults.length > 0) throw new FileError(file, faults);
  if (conventions) return conventions;
  throw new InputError(`${file.path}: there are no conventions here; write some, such as "rows: predicted"`);
}
