import { parseDecimal } from '../../core/number/exact.js';
import { toFixed } from '../../core/number/format.js';
import { keyOf } from '../../core/question/key.js';
import { answersOf, type Draws } from '../../core/question/question.js';
import { distinctSheets } from '../../paper/sheets/issue.js';
import { questionsOf } from '../../paper/sheets/issued.js';
import type { Sheet } from '../../paper/sheets/record.js';
import type { MarkedClass, Script, ScriptMark } from '../marked.js';
import { groupedBy } from '../grouped-by.js';
import { questionNumberOf } from '../intake/responses/labels.js';

/** A script whose numbers fit another sheet far better than its own. */
interface OtherSheet {
  readonly script: Script;
  readonly sheet: Sheet;
  /** Where it does so, counted from 1. The three counts are of numbers given in these questions. */
  readonly questions: readonly number[];
  readonly answered: number;
  readonly fitOwn: number;
  readonly fitOther: number;
}

/** A number that a student gave, beside the sheets that have it as their key. */
interface Clue {
  readonly question: number;
  readonly fitsOwn: boolean;
  readonly sheets: ReadonlySet<Sheet>;
  /** The logarithm of the odds against its being a given other sheet's key by chance. */
  readonly weight: number;
}

/** The sheets that have each key, by `1a=0.940`. */
type KeyIndex = ReadonlyMap<string, ReadonlySet<Sheet>>;

/** The odds against chance that are needed, for each sheet that a script is tried against. */
const ODDS_A_SHEET = 100;
/** The further odds needed when much of the script fits its own sheet, which speaks for the student. */
const ODDS_IF_PARTLY_OWN = 200;
/**
 * The most that a question can weigh, for each drawn number in which the two sheets differ. Its answers hang
 * together, so misreading one number can make them all those of a sheet that happens to be nearly the same.
 */
const WEIGHT_A_DIFFERENCE = Math.log(30);
/** A key's figures count for as much as this many sheets in judging how common it is. */
const PRIOR_SHEETS = 10;
const LEAST_CHANCE = 0.001;
const NO_SHEETS: ReadonlySet<Sheet> = new Set();

function indexKeys({ record, problems, scripts }: MarkedClass): KeyIndex {
  const marked = new Map(scripts.map((script) => [script.sheet.id, script.marks]));
  const index = new Map<string, Set<Sheet>>();
  for (const sheet of distinctSheets(record.sheets)) {
    const keys =
      marked.get(sheet.id)?.map(({ label, expected }) => `${label}=${expected}`) ??
      questionsOf(sheet, problems).flatMap((question, place) =>
        answersOf(question).map((answer) => `${place + 1}${answer.label}=${keyOf(answer)}`),
      );
    for (const key of keys) index.set(key, (index.get(key) ?? new Set<Sheet>()).add(sheet));
  }
  return index;
}

/** What was typed, written as a key would be; undefined unless it is a number. */
function asKey({ read, expected }: ScriptMark): string | undefined {
  const value = parseDecimal(read?.replace('%', '') ?? '');
  const places = /\.(\d+)/.exec(expected)?.[1]?.length ?? 0;
  return value && toFixed(value, places) + (expected.endsWith('%') ? '%' : '');
}

/** A round number is easily hit upon, and so is a key that much of the class shares. */
function chanceOf(key: string, holders: number, sheets: number): number {
  const figures = key.replace(/\D/g, '').replace(/^0+|0+$/g, '').length;
  const byFigures = Math.min(1, 3 / 10 ** figures);
  return Math.max(LEAST_CHANCE, (holders - 1 + PRIOR_SHEETS * byFigures) / (sheets - 1 + PRIOR_SHEETS));
}

function cluesOf(script: Script, index: KeyIndex, sheetCount: number): Clue[] {
  return script.marks.flatMap((mark) => {
    const key = asKey(mark);
    if (key === undefined) return [];
    const sheets = index.get(`${mark.label}=${key}`) ?? NO_SHEETS;
    // Follow-through and named mistakes come from the student's own numbers, so they are no evidence.
    const isUnexplained = mark.verdict === 'incorrect' && mark.mistake === undefined;
    return {
      question: questionNumberOf(mark.label),
      fitsOwn: ['correct', 'imprecise', 'method'].includes(mark.verdict),
      sheets,
      weight: isUnexplained && sheets.size > 0 ? -Math.log(chanceOf(key, sheets.size, sheetCount)) : 0,
    };
  });
}

const weightOf = (clues: readonly Clue[]): number => clues.reduce((sum, clue) => sum + clue.weight, 0);

/** A sheet that matches none of the rarest clues cannot reach the weight needed, so only those are looked up. */
function candidatesFor(clues: readonly Clue[], needed: number): Sheet[] {
  const rarestFirst = clues.filter((clue) => clue.weight > 0).sort((a, b) => a.sheets.size - b.sheets.size);
  const telling = rarestFirst.filter((_, place) => weightOf(rarestFirst.slice(place)) >= needed);
  const tally = new Map<Sheet, number>();
  for (const { sheets, weight } of telling)
    for (const sheet of sheets) tally.set(sheet, (tally.get(sheet) ?? 0) + weight);
  const least = needed - weightOf(rarestFirst.slice(telling.length));
  return [...tally].flatMap(([sheet, weight]) => (weight >= least ? sheet : []));
}

function differences(own: Draws | undefined, other: Draws | undefined): number {
  const numbersIn = (draws?: Draws): string[] =>
    Object.entries(draws?.values ?? {})
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, value]) => value.split(','));
  const theirs = numbersIn(other);
  return numbersIn(own).filter((value, place) => value !== theirs[place]).length;
}

function compare(script: Script, sheet: Sheet, clues: readonly Clue[]): OtherSheet & { weight: number } {
  const own = (some: readonly Clue[]): Clue[] => some.filter((clue) => clue.fitsOwn);
  const other = (some: readonly Clue[]): Clue[] => some.filter((clue) => clue.sheets.has(sheet));
  const fitsFarBetter = (some: readonly Clue[]): boolean => other(some).length >= 2 * own(some).length;
  const better = [...groupedBy(clues, (clue) => clue.question)].filter(
    ([, some]) => other(some).length > some.length / 2 && fitsFarBetter(some),
  );
  const weights = better.map(([question, some]) => {
    const apart = differences(script.sheet.questions[question - 1], sheet.questions[question - 1]);
    return Math.min(apart * WEIGHT_A_DIFFERENCE, weightOf(other(some)));
  });
  const allowance = fitsFarBetter(clues) ? 0 : Math.log(ODDS_IF_PARTLY_OWN);
  const given = better.flatMap(([, some]) => some);
  return {
    script,
    sheet,
    questions: better.map(([question]) => question),
    answered: given.length,
    fitOwn: own(given).length,
    fitOther: other(given).length,
    weight: weights.reduce((sum, weight) => sum + weight, 0) - allowance,
  };
}

function bestFit(script: Script, clues: readonly Clue[], needed: number): OtherSheet | undefined {
  return candidatesFor(clues, needed)
    .filter((sheet) => weightOf(clues.filter((clue) => clue.sheets.has(sheet))) >= needed)
    .map((sheet) => compare(script, sheet, clues))
    .sort((a, b) => b.weight - a.weight)
    .find(({ weight }) => weight >= needed);
}

/** Scripts that look worked from another sheet, each with the sheet that fits best. It changes no mark. */
export function findOtherSheets(graded: MarkedClass): OtherSheet[] {
  const index = indexKeys(graded);
  const sheetCount = distinctSheets(graded.record.sheets).length;
  const cluesIn = (script: Script): Clue[] => cluesOf(script, index, sheetCount);
  const needed = Math.log(ODDS_A_SHEET * sheetCount);
  const found = graded.scripts.flatMap((script) => bestFit(script, cluesIn(script), needed) ?? []);
  if (graded.record.versions) return found;
  const byScript = new Map(found.map((each) => [each.script, each]));
  const bySheet = new Map(found.map((each) => [each.sheet.id, each]));
  return graded.scripts.flatMap((script) => {
    // The other half of a swap is tried against that one sheet, so it needs less evidence.
    const back = bySheet.get(script.sheet.id)?.script.sheet;
    const returned = back && compare(script, back, cluesIn(script));
    return byScript.get(script) ?? (returned && returned.weight >= Math.log(ODDS_A_SHEET) ? returned : []);
  });
}
