import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../core/message/input-error.js';
import { Button, Title } from '../../views/pieces.js';
import { submitting } from '../controls/events.js';
import { Fault } from '../controls/fault.js';
import { TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { saveFile } from '../save-file.js';
import type { Props } from '../screen.js';
import { addToDraft, changeDraft, draftOf, withIds } from '../set/draft.js';
import { idFault, problemFile } from './own-problems.js';
import { Pictures } from './pictures.js';
import { Shelf } from './shelf.js';
import { type ProblemProps, Workbench } from './workbench.js';

function Rename({ studio, id, problem, onDone }: ProblemProps & { readonly onDone: () => void }): VNode {
  const [typed, setTyped] = useState(id);
  const wanted = typed.trim();
  const fault = wanted === id ? undefined : idFault(studio.library, wanted);
  const rename = (): void => {
    if (fault) return;
    onDone();
    if (wanted === id) return;
    studio.library.keep(wanted, { ...problem, isSaved: false });
    studio.library.keep(id, undefined);
    changeDraft(studio, {
      questions: draftOf(studio).questions.map((question) =>
        withIds(question, (each) => (each === id ? wanted : each)),
      ),
    });
    location.replace(studio.link('write', wanted));
  };
  return (
    <form class="card rename" onSubmit={submitting(rename)}>
      <TextField
        label="Id"
        value={typed}
        onChange={setTyped}
        fault={fault}
        help="It names the file, and begins each question code."
      />
      <button class="primary">Use this id</button>
    </form>
  );
}

function Writing({ studio, id, problem }: ProblemProps): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const [showsPictures, setShowsPictures] = useState(false);
  const using = useAction(studio);
  const save = (): void => {
    saveFile(...problemFile(id, problem));
    studio.library.keep(id, { ...problem, isSaved: true });
  };
  const use = async (): Promise<void> => {
    const { errors } = (await studio.runner.run('validate', id)).result;
    if (errors.length > 0)
      throw new InputError(['A paper can use it once this is mended:', ...errors].join('\n'));
    addToDraft(studio, id);
    studio.go('set', '', studio.open?.record ? '' : undefined);
  };
  return (
    <>
      <div class="heading">
        <Title>{`${id}.yaml`}</Title>
        <Button look="quiet" expanded={isRenaming} onClick={() => setRenaming(!isRenaming)}>
          Rename
        </Button>
        <Button look="quiet" expanded={showsPictures} onClick={() => setShowsPictures(!showsPictures)}>
          Pictures
        </Button>
        <div class="actions">
          <span class={`badge ${problem.isSaved ? 'right' : 'partly'}`}>
            {problem.isSaved ? 'Saved as a file' : 'In this browser only'}
          </span>
          <Button onClick={save}>Save as a file</Button>
          <Button look="primary" onClick={() => using.start(use)}>
            {using.isBusy ? 'Checking…' : 'Use it in a paper'}
          </Button>
        </div>
      </div>
      {isRenaming && <Rename studio={studio} id={id} problem={problem} onDone={() => setRenaming(false)} />}
      {showsPictures && <Pictures studio={studio} id={id} problem={problem} />}
      <Fault text={using.fault} />
      <Workbench studio={studio} id={id} problem={problem} />
    </>
  );
}

export function WriteScreen({ studio }: Props): VNode {
  const id = studio.route.more;
  const problem = studio.library.ownProblem(id);
  return problem ? <Writing key={id} studio={studio} id={id} problem={problem} /> : <Shelf studio={studio} />;
}
