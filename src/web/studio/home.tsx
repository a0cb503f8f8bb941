import type { VNode } from 'preact';
import { counted } from '../../core/message/phrase.js';
import { Button, Facts, Title } from '../views/pieces.js';
import { SavedBadge } from './class-bar.js';
import type { ClassEntry } from './class/database.js';
import { canOpenFolders } from './class/directory.js';
import { DropZone } from './controls/drop-zone.js';
import { Fault } from './controls/fault.js';
import { useAction } from './controls/hooks.js';
import { linkTo } from './route.js';
import { SAVED_TEXT } from './saved-values.js';
import type { Props } from './screen.js';
import { draftOf } from './set/draft.js';
import { openMarking } from './share/open-marking.js';
import type { Studio } from './studio.js';
import { dateText } from './wording.js';

const SAMPLE = 'sample-class';

const WEEK = [
  ['Set', 'Pick questions. Each student gets different numbers.'],
  ['Collect', 'Drop in their answers, or type them from paper.'],
  ['Mark', 'Numbers are marked for you. You mark the writing.'],
  ['Share', 'Give a colleague some of it, if you like.'],
  ['Return', 'Save the gradebook and each student’s feedback.'],
] as const;

async function openSample(studio: Studio): Promise<void> {
  // By its id, since a real class may have any name.
  let id = studio.classes?.find((each) => each.id === studio.saved.get('sample', SAVED_TEXT))?.id;
  if (id === undefined) {
    const { changes } = await studio.runJob('Making the sample class', 'sample', undefined);
    id = (await studio.create(SAMPLE, { files: changes })).entry.id;
    studio.saved.set('sample', id);
  }
  studio.go('set', '', id);
}

function ClassRow({ studio, entry }: Props & { readonly entry: ClassEntry }): VNode {
  const action = useAction(studio);
  const { id, name, handle, opened, unsaved } = entry;
  const loss =
    unsaved.length > 0
      ? `${counted(unsaved.length, 'change')} not saved to disk will be lost`
      : 'You will need its zip to open it again';
  const remove = (): unknown =>
    (handle ?? confirm(`Remove ${name} from this browser? ${loss}.`)) && studio.forget(id);
  return (
    <li>
      <div class="with-tools">
        <a href={linkTo({ classId: id, screen: studio.lastScreenOf(id), more: '' })}>
          <span>
            <bdi class="name">{name}</bdi>
            <Facts
              items={[
                handle ? 'A folder on this computer' : 'Kept in this browser',
                `opened ${dateText(opened)}`,
              ]}
            />
          </span>
          {unsaved.length > 0 && <SavedBadge entry={entry} />}
        </a>
        <Button look="quiet" onClick={() => action.start(remove)}>
          {handle ? 'Forget' : 'Remove'}
          <span class="unseen"> {name}</span>
        </Button>
      </div>
      <Fault text={action.fault} />
    </li>
  );
}

export function Home({ studio }: Props): VNode {
  const [sample, opening] = [useAction(studio), useAction(studio)];
  const { classes = [] } = studio;
  const isBegun = draftOf({ saved: studio.saved }).questions.length > 0;
  return (
    <div class="narrow">
      <Title>Set, mark and return a paper</Title>
      <p class="lead">
        Exercises on classification metrics, marked as a fair examiner would. No account, no server.
      </p>
      <div class="choices">
        <section class="card">
          <h2>New here?</h2>
          <p>Look round a made-up class whose answers are already in. You can break nothing.</p>
          <Button
            look={classes.length === 0 ? 'primary' : undefined}
            onClick={() => sample.start(() => openSample(studio))}
          >
            Explore the sample class
          </Button>
          <Fault text={sample.fault} />
        </section>
        <section class="card">
          <h2>Start a week’s work</h2>
          <p>Choose questions from the bank, and make practice sheets, homework or an exam.</p>
          <a
            class={`button ${classes.length > 0 ? 'primary' : ''}`}
            href={linkTo({ classId: '', screen: 'set', more: '' })}
          >
            {isBegun ? 'Carry on with your paper' : 'Set a new paper'}
          </a>
        </section>
      </div>
      <section>
        <h2>{classes.length > 0 ? 'Your classes' : 'Carry on with a class'}</h2>
        {classes.length > 0 && (
          <ul class="list">
            {classes.map((entry) => (
              <ClassRow key={entry.id} studio={studio} entry={entry} />
            ))}
          </ul>
        )}
        {classes.length > 1 && (
          <p>
            <a class="button" href={linkTo({ classId: '', screen: 'term', more: '' })}>
              Total the term
            </a>
          </p>
        )}
        <div class="choices">
          {canOpenFolders() && (
            <button type="button" class="drop" onClick={() => opening.start(() => studio.openFolder())}>
              <strong>Open a class folder…</strong>
              <span class="aside">Every change is saved straight into it.</span>
            </button>
          )}
          <DropZone
            label="Open a class zip…"
            accept=".zip"
            onFiles={([zip]) => opening.start(() => studio.openZip(zip))}
          >
            Drop it here. Save a new zip when you finish.
          </DropZone>
          <DropZone
            label="Open a marking file…"
            accept=".json"
            onFiles={([file]) => opening.start(() => openMarking(studio, file))}
          >
            If a colleague has sent you some to mark.
          </DropZone>
        </div>
        <Fault text={opening.fault} />
      </section>
      <section>
        <h2>How a week goes</h2>
        <ol class="week">
          {WEEK.map(([name, what]) => (
            <li>
              <strong>{name}</strong>
              {what}
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
