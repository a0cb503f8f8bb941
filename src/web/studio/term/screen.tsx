import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../core/message/input-error.js';
import { Button, Facts, Title } from '../../views/pieces.js';
import { browserPlace, type ClassEntry } from '../class/database.js';
import { directoryPlace } from '../class/directory.js';
import { areSameFiles, blobOf, type Files } from '../class/files.js';
import { Fault, Warnings } from '../controls/fault.js';
import { SelectField, TextField, Tick } from '../controls/fields.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import { Rows } from '../desk/pieces.js';
import { saveFile } from '../save-file.js';
import type { Props } from '../screen.js';
import { type ComponentDraft, namesOf, NO_COMPONENT, TERM_DRAFT, type TermDraft, termText } from './draft.js';
import { TERM_FILE, type TermFiles } from './jobs.js';

const OUTPUTS = [
  ['totals.xlsx', 'The totals', 'A spreadsheet with a row for each student.'],
  ['totals.csv', 'The totals as text', 'The same table, for any other gradebook.'],
  ['moodle.csv', 'Moodle’s gradebook file', 'Only settled totals. Import it under Grades.'],
  ['canvas.csv', 'Canvas’s gradebook file', 'Only settled totals. Import it under Grades.'],
  ['skills.html', 'The page of skills', 'How the class did on each, from week to week.'],
  [TERM_FILE, 'The components', 'For your records, or for the command line.'],
] as const;

const NEW_TERM: TermDraft = { title: '', components: [{ ...NO_COMPONENT, name: 'Homework' }] };

interface ComponentProps {
  readonly component: ComponentDraft;
  readonly number: number;
  readonly names: ReadonlyMap<string, string>;
  /** Undefined removes it. */
  readonly onChange: (component: ComponentDraft | undefined) => void;
}

function ComponentCard({ component, number, names, onChange }: ComponentProps): VNode {
  const { classes, resit } = component;
  const field = (
    key: Exclude<keyof ComponentDraft, 'classes'>,
  ): { value: string; onChange: (value: string) => void } => ({
    value: component[key],
    onChange: (value: string) => onChange({ ...component, [key]: value }),
  });
  // A class that has been removed from this browser stays in view until it is unticked.
  const nameOf = (id: string): string => names.get(id) ?? 'A class that is no longer here';
  const idsWith = (chosen: readonly string[]): string[] => [...new Set([...names.keys(), ...chosen])];
  const tick = (id: string, isOn: boolean): void =>
    onChange({ ...component, classes: isOn ? [...classes, id] : classes.filter((each) => each !== id) });
  const resits = idsWith(resit ? [resit] : []).map((id) => [id, nameOf(id)] as const);
  return (
    <section class="card" aria-label={`Component ${number}`}>
      <div class="fields">
        <TextField label="Name" {...field('name')} />
        <TextField label="Weight" isNumber help="Such as 30, for 30%." {...field('weight')} />
        <TextField label="Lowest to drop" isNumber placeholder="0" {...field('dropLowest')} />
      </div>
      <div class="fields" role="group" aria-label="Classes">
        {idsWith(classes).map((id) => (
          <Tick
            key={id}
            label={nameOf(id)}
            value={classes.includes(id)}
            onChange={(isOn) => tick(id, isOn)}
          />
        ))}
      </div>
      <div class="fields">
        <SelectField label="Resit" options={[['', 'None'], ...resits]} {...field('resit')} />
        {resit && <TextField label="Cap on the resit" isNumber placeholder="100%" {...field('resitCap')} />}
      </div>
      <Button look="quiet" onClick={() => onChange(undefined)}>
        Remove this component
      </Button>
    </section>
  );
}

function Totals({ rows: [headings = [], ...rows], files, warnings }: TermFiles): VNode {
  return (
    <section>
      <h2>The totals</h2>
      <Warnings items={warnings} />
      <Rows
        label="The totals"
        items={rows}
        columns={headings.map((heading, index) => [heading, (row: readonly string[]) => row[index]])}
      />
      <ul class="list outputs">
        {OUTPUTS.map(([name, title, about]) => (
          <li key={name} class="with-tools">
            <span>
              <span class="name">{title}</span>
              <Facts items={[about]} />
            </span>
            <bdi class="facts">{name}</bdi>
            <Button onClick={() => saveFile(name, blobOf(files.get(name) ?? ''))}>
              Save<span class="unseen"> {name}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

const filesOf = ({ id, handle }: ClassEntry): Promise<Files> =>
  (handle ? directoryPlace(handle) : browserPlace(id)).list();

/** Totals, with what they were made from. */
interface Made {
  readonly draft: TermDraft;
  readonly read: ReadonlyMap<ClassEntry, Files>;
  readonly result: TermFiles;
}

async function isCurrent({ read }: Made): Promise<boolean> {
  for (const [entry, files] of read) if (!areSameFiles(files, await filesOf(entry))) return false;
  return true;
}

export function TermScreen({ studio }: Props): VNode {
  const action = useAction(studio);
  const { classes: entries = [] } = studio;
  const draft = studio.saved.get('term', TERM_DRAFT) ?? NEW_TERM;
  const { components } = draft;
  const names = namesOf(entries);
  const [made, setMade] = useState<Made>();
  const change = (changes: Partial<TermDraft>): void => studio.saved.set('term', { ...draft, ...changes });

  async function total(): Promise<void> {
    const read = new Map<ClassEntry, Files>();
    for (const id of components.flatMap((each) => [...each.classes, each.resit]).filter(Boolean)) {
      const entry = entries.find((each) => each.id === id);
      if (!entry) throw new InputError('a chosen class is no longer in this browser; choose another above');
      await entry.handle?.requestPermission({ mode: 'readwrite' });
      read.set(entry, await filesOf(entry));
    }
    const classes = new Map(Array.from(read, ([{ id }, files]) => [names.get(id) ?? id, files]));
    const { result } = await studio.runJob('Totalling the term', 'total', {
      text: termText(draft, names),
      classes,
    });
    setMade({ draft, read, result });
  }

  // The list of classes is read again whenever one may have changed, in another tab or program.
  const current = useLoaded(
    async () => made && (await isCurrent(made)) && made,
    [made, studio.classes],
  ).value;
  const isFresh = made?.draft === draft && current === made;
  return (
    <div class="narrow">
      <Title>Total the term</Title>
      <p class="lead">
        Weigh your classes into one total for each student. Classes count equally within a component. Absent
        is 0, and excused work is left out.
      </p>
      {entries.length === 0 && (
        <p class="notice">Open the term’s classes on the first screen, then come back.</p>
      )}
      <TextField
        label="Title"
        help="It names the gradebook’s column."
        value={draft.title}
        onChange={(title) => change({ title })}
      />
      {components.map((component, index) => (
        <ComponentCard
          key={index}
          component={component}
          number={index + 1}
          names={names}
          onChange={(next) => change({ components: components.toSpliced(index, 1, ...(next ? [next] : [])) })}
        />
      ))}
      <div class="actions">
        <Button onClick={() => change({ components: [...components, NO_COMPONENT] })}>Add a component</Button>
        <Button look="primary" onClick={() => action.start(total)}>
          Work out the totals
        </Button>
      </div>
      <Fault text={action.fault} />
      {isFresh && <Totals {...made.result} />}
    </div>
  );
}
