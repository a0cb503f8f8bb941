import { stringify } from 'yaml';
import { naturalOrder } from '../../../class/natural-order.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, object, TEXT } from '../../../core/stored/schema.js';

/** Numbers are as typed, and classes are by their ids in this browser. */
export interface ComponentDraft {
  readonly name: string;
  readonly weight: string;
  readonly classes: readonly string[];
  readonly dropLowest: string;
  readonly resit: string;
  readonly resitCap: string;
}

export interface TermDraft {
  readonly title: string;
  readonly components: readonly ComponentDraft[];
}

export const TERM_DRAFT: StoredFormat<TermDraft> = new StoredFormat(
  object<TermDraft>({
    title: TEXT,
    components: listOf(
      object<ComponentDraft>({
        name: TEXT,
        weight: TEXT,
        classes: listOf(TEXT),
        dropLowest: TEXT,
        resit: TEXT,
        resitCap: TEXT,
      }),
    ),
  }),
);

export const NO_COMPONENT: ComponentDraft = {
  name: '',
  weight: '',
  classes: [],
  dropLowest: '',
  resit: '',
  resitCap: '',
};

/** By id, a name for each class that no other has, in order of name. */
export function namesOf(classes: readonly { id: string; name: string }[]): Map<string, string> {
  const isShared = (name: string): boolean => classes.filter((each) => each.name === name).length > 1;
  return new Map(
    classes
      .toSorted((a, b) => naturalOrder(a.name, b.name) || naturalOrder(a.id, b.id))
      .map(({ id, name }) => [id, isShared(name) ? `${name} (${id})` : name]),
  );
}

const typedNumber = (text: string): number | string | undefined =>
  /^\d+$/.test(text.trim()) ? Number(text) : text.trim() || undefined;

/** The file that `total` takes. `names` must have every class in the draft. */
export function termText({ title, components }: TermDraft, names: ReadonlyMap<string, string>): string {
  return stringify({
    format: 1,
    title,
    components: components.map(({ name, weight, classes, dropLowest, resit, resitCap }) => ({
      name,
      weight: typedNumber(weight),
      classes: [...names].flatMap(([id, each]) => (classes.includes(id) ? each : [])),
      'drop-lowest': typedNumber(dropLowest),
      resit: names.get(resit),
      'resit-cap': resit ? typedNumber(resitCap) : undefined,
    })),
  });
}
