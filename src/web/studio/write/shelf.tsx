import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Facts, Title } from '../../views/pieces.js';
import type { OwnProblem } from '../bank/library.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault } from '../controls/fault.js';
import { SelectField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import type { Props } from '../screen.js';
import { adapt, addProblem, addProblemFile } from './own-problems.js';

/** The ways to start a problem, and those that have been started. */
export function Shelf({ studio }: Props): VNode {
  const { library, assets } = studio;
  const originals = assets.catalogue
    .filter(({ kind }) => kind === 'problem')
    .sort((a, b) => a.title.localeCompare(b.title));
  const [original, setOriginal] = useState(originals[0]?.id ?? '');
  const [deleted, setDeleted] = useState<readonly (readonly [string, OwnProblem])[]>([]);
  const opening = useAction(studio);
  const { catalogue } = library;
  const own = Object.keys(library.own);
  const example = { text: assets.templates['new-problem.yaml'] ?? '', isSaved: false };
  const edit = (id: string): void => studio.go('write', id);

  function row(id: string): VNode | undefined {
    const problem = library.ownProblem(id);
    if (!problem) return undefined;
    const title = catalogue.find((each) => each.id === id)?.title;
    const remove = (): void => {
      if (
        !problem.isSaved &&
        !confirm(`Delete ${id}? It has not been saved as a file, so this is the only copy.`)
      )
        return;
      setDeleted([...deleted, [id, problem]]);
      library.keep(id, undefined);
    };
    return (
      <li key={id} class="with-tools">
        <a href={studio.link('write', id)}>
          <span>
            <bdi class="name">{title ?? id}</bdi>
            <Facts items={[`${id}.yaml`, title === undefined && 'has a fault to mend']} />
          </span>
          {!problem.isSaved && <span class="badge partly">Not saved as a file</span>}
        </a>
        <Button look="quiet" onClick={remove}>
          Delete<span class="unseen"> {id}</span>
        </Button>
      </li>
    );
  }

  const last = deleted.at(-1);
  const restore = ([id, problem]: readonly [string, OwnProblem]): void => {
    addProblem(library, id, problem);
    setDeleted(deleted.slice(0, -1));
  };
  return (
    <div class="narrow">
      <Title>Write a problem</Title>
      <p class="lead">
        You write the words, and a formula such as <code>f1(m)</code>. The key, the tolerance, the feedback
        and the worked solution all come from it.
      </p>
      <div class="choices">
        <section class="card">
          <h2>Start from an example</h2>
          <p>A short problem that works as it is, with a comment on each section.</p>
          <Button look="primary" onClick={() => edit(addProblem(library, 'my-problem', example))}>
            New problem
          </Button>
        </section>
        <section class="card">
          <h2>Adapt one from the bank</h2>
          <SelectField
            label="You get a copy, under a new id"
            value={original}
            onChange={setOriginal}
            options={originals.map(({ id, title }) => [id, title])}
          />
          <Button onClick={() => edit(adapt(library, original))}>Adapt it</Button>
        </section>
      </div>
      <h2>Your problems</h2>
      {own.length > 0 ? (
        <ul class="list">{own.map(row)}</ul>
      ) : (
        <p class="aside">None yet. What you write is kept in this browser as you type.</p>
      )}
      <div role="status">
        {last && (
          <p class="remark">
            Deleted {last[0]}.{' '}
            <Button look="quiet" onClick={() => restore(last)}>
              Undo
            </Button>
          </p>
        )}
      </div>
      <DropZone
        label="Open a problem file…"
        accept=".yaml,.yml,.zip"
        onFiles={([file]) => opening.start(async () => edit(await addProblemFile(library, file)))}
      >
        Drop a .yaml file here, or the zip of one with its pictures.
      </DropZone>
      <Fault text={opening.fault} />
    </div>
  );
}
