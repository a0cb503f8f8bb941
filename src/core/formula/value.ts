import { memo } from '../memo.js';
import type { Confusion } from '../metrics/confusion.js';
import type { ConfidenceInterval } from '../metrics/intervals.js';
import type { Multiclass } from '../metrics/multiclass.js';
import type { Ranking } from '../metrics/ranking.js';
import type { Scored } from '../metrics/scored.js';
import { toExactText } from '../number/format.js';
import { isTrue } from '../working/logic.js';
import { given } from '../working/step.js';
import type { Label, Working } from '../working/working.js';
import { quoteText } from './tokens.js';

/** The data that metrics are taken of, by kind. */
export interface Structures {
  readonly confusion: Confusion;
  readonly multiclass: Multiclass;
  readonly scored: Scored;
  readonly ranking: Ranking;
  readonly interval: ConfidenceInterval;
}

const STRUCTURE_NAMES: Readonly<Record<keyof Structures, string>> = {
  confusion: 'a 2×2 confusion matrix',
  multiclass: 'a K×K confusion matrix',
  scored: 'a list of scored cases',
  ranking: 'a ranking',
  interval: 'an interval',
};

/** The call that built a structure, by which it is stored in a record and built again. */
interface Origin {
  readonly name: string;
  readonly args: ReadonlyMap<string, Value>;
  readonly rebuild: (args: ReadonlyMap<string, Value>) => Value;
}

type Structure = {
  [Kind in keyof Structures]: {
    readonly kind: Kind;
    readonly data: Structures[Kind];
    readonly origin?: Origin;
    /** Whose data these are, such as "group X". */
    readonly owner?: Label;
  };
}[keyof Structures];

/** How a list's items were filtered or sorted. */
export interface Selection {
  /** Every item that it could have held. */
  readonly candidates: readonly Value[];
  /** The workings that decided it. */
  readonly by: readonly Working[];
  /** The places among the candidates of the items that it holds, when those are redone. */
  readonly chosen: (by: readonly Working[]) => number[];
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Value[];
  readonly selection?: () => Selection;
}

export type Value =
  /** `written` is how a scenario spells the number, such as 2.50 or 007. */
  | { readonly kind: 'number' | 'truth'; readonly working: Working; readonly written?: string }
  | { readonly kind: 'text'; readonly text: string }
  | List
  | { readonly kind: 'record'; readonly fields: ReadonlyMap<string, Value> }
  | Structure;

export type Scope = ReadonlyMap<string, Value>;

export const numberValue = (working: Working): Value => ({ kind: 'number', working });
export const truthValue = (working: Working): Value => ({ kind: 'truth', working });
export const listValue = (items: readonly Value[]): Value => ({ kind: 'list', items });

/** The owner of the one matrix, ranking or the like among `sources`. */
export function ownerAmong(sources: Iterable<Value>): Label | undefined {
  const [only, another] = [...sources].filter((source) => 'data' in source);
  return another ? undefined : only?.owner;
}

/** A number that was read from `sources`, marked as their owner's. */
export function ownedBy(sources: Iterable<Value>, value: Value): Value {
  if (value.kind !== 'number' || value.working.kind !== 'step') return value;
  const owner = ownerAmong(sources);
  return owner ? numberValue({ ...value.working, owner }) : value;
}

/** For messages: "a number", "a list". */
export function describeKind(kind: Value['kind']): string {
  if (kind === 'truth') return 'true or false';
  if (kind === 'text') return 'text';
  return kind === 'number' || kind === 'list' || kind === 'record' ? `a ${kind}` : STRUCTURE_NAMES[kind];
}

const numbersValue = (workings: readonly Working[]): Value => listValue(workings.map(numberValue));

function structureFields({ kind, data }: Structure): Record<string, Value> {
  switch (kind) {
    case 'confusion': {
      const names = ['tp', 'fp', 'fn', 'tn', 'total'] as const;
      return Object.fromEntries(names.map((name) => [name, numberValue(data[name])]));
    }
    case 'multiclass':
      return {
        rows: listValue(data.cells.map(numbersValue)),
        actual: numbersValue(data.classes.map(({ actual }) => actual)),
        predicted: numbersValue(data.classes.map(({ predicted }) => predicted)),
        total: numberValue(data.total),
      };
    case 'scored':
      return {
        labels: numbersValue(data.labels),
        scores: numbersValue(data.scores),
        thresholds: numbersValue(data.thresholds),
        positives: numberValue(data.positives),
        negatives: numberValue(data.negatives),
      };
    case 'ranking':
      return { grades: numbersValue(data.grades), relevant: numberValue(data.relevant) };
    case 'interval': {
      const names = ['low', 'high', 'centre', 'margin'] as const;
      return Object.fromEntries(names.map((name) => [name, numberValue(data[name])]));
    }
  }
}

/** A rule over a long list may read a field once for each item. */
const knownFields = memo((value: Structure): Scope => new Map(Object.entries(structureFields(value))));

export function fieldsOf(value: Value): ReadonlyMap<string, Value> {
  if (value.kind === 'record') return value.fields;
  if (!('data' in value)) return new Map();
  return knownFields(value);
}

function mapEntries(entries: Scope, change: (value: Value, name: string) => Value): Scope {
  return new Map([...entries].map(([name, value]) => [name, change(value, name)]));
}

/** The same value as a datum of the question, with no working behind it. `key` makes it its own quantity. */
export function asGiven(value: Value, key: string): Value {
  switch (value.kind) {
    case 'number':
    case 'truth':
      return { kind: value.kind, working: given(key, value.working.value) };
    case 'text':
      return value;
    case 'list':
      return listValue(value.items.map((item, index) => asGiven(item, `${key}[${index + 1}]`)));
    case 'record':
      return {
        kind: 'record',
        fields: mapEntries(value.fields, (field, name) => asGiven(field, `${key}.${name}`)),
      };
    default:
      return (
        value.origin?.rebuild(mapEntries(value.origin.args, (arg, name) => asGiven(arg, `${key}.${name}`))) ??
        value
      );
  }
}

/** A formula with no variables that gives this value. */
export function toSource(value: Value): string {
  switch (value.kind) {
    case 'number':
      return value.working.value ? toExactText(value.working.value) : '0/0';
    case 'truth':
      return String(isTrue(value.working));
    case 'text':
      return quoteText(value.text);
    case 'list':
      return `[${value.items.map(toSource).join(', ')}]`;
    case 'record':
      return 'scenario';
    default: {
      const args = [...(value.origin?.args ?? [])].map(([name, arg]) => `${name}=${toSource(arg)}`);
      return `${value.origin?.name}(${args.join(', ')})`;
    }
  }
}
