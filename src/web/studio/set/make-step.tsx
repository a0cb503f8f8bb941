import type { VNode } from 'preact';
import { counted } from '../../../core/message/phrase.js';
import { canOpenFolders, emptyFolderIn, pickFolder } from '../class/directory.js';
import type { OpenClass } from '../class/open-class.js';
import { Fault } from '../controls/fault.js';
import { Choices, Tick } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { Next } from '../controls/next.js';
import { fileStemOf } from '../save-file.js';
import type { Props } from '../screen.js';
import type { Studio } from '../studio.js';
import { changeDraft, draftOf, paperText } from './draft.js';
import { ConventionFields, HeadingFields, minutesFault } from './heading.js';
import { changeOrder, countOf, orderOf, usesRoster } from './order.js';
import { PrintingFields, urlFault } from './printing.js';
import type { Roster } from './roster.js';
import { listingsIn, rangeText, totalsOf } from './totals.js';

async function newClass(studio: Studio): Promise<OpenClass> {
  const name = fileStemOf(draftOf(studio).title);
  if (!canOpenFolders() || orderOf(studio).place === 'browser') return studio.create(name);
  const handle = await emptyFolderIn(await pickFolder(), name, studio.classes);
  return studio.create(handle.name, { handle });
}

export function MakeStep({ studio, roster }: Props & { readonly roster: Roster }): VNode {
  const [draft, order] = [draftOf(studio), orderOf(studio)];
  const { purpose, formats } = order;
  const action = useAction(studio);
  const totals = totalsOf(draft.questions, listingsIn(draft, studio.library), draft['answer-any']);
  const usualMinutes = totals.minutes[1] || undefined;
  const recipients = usesRoster(order) ? roster.students : countOf(order.count);
  const count =
    typeof recipients === 'number' ? recipients : recipients?.filter(({ hasLeft }) => !hasLeft).length;
  const versions = Number(order.versions) || undefined;
  const { url } = order;
  const canScan = purpose === 'exam' && formats.includes('pdf');
  const obstacle =
    (formats.length === 0 && 'Tick at least one kind of file above.') ||
    ((minutesFault(draft.minutes) ?? urlFault(url)) && 'Mend what is marked in red above.');

  async function make(): Promise<void> {
    if (!recipients) return;
    const open = studio.open ?? (await newClass(studio));
    const { id } = open.entry;
    const wanted = {
      ...order,
      url,
      versions,
      recipients,
      mappings: usesRoster(order) ? roster.value?.mappings : undefined,
      answerSheet: canScan && order.answerSheet,
      text: paperText(draft, usualMinutes),
    };
    try {
      const { warnings } = await open.run('issue', wanted, {
        doing: 'Writing sheets',
        did: `Made ${counted(count ?? 0, 'sheet')}`,
      });
      studio.saved.set(open.savedName('issued'), { warnings });
    } catch (error) {
      if (open !== studio.open) await studio.forget(id);
      throw error;
    }
    changeDraft(studio, { issuedTo: id });
    // Shared numbers suit one occasion, and must not carry over to the next unseen.
    changeOrder(studio, { versions: undefined });
    if (studio.route.screen === 'set') studio.go('set', '', id);
  }

  return (
    <div class="narrow">
      <h2>The heading</h2>
      <HeadingFields studio={studio} usualMinutes={usualMinutes} />
      <ConventionFields studio={studio} />
      <h2>The files</h2>
      {purpose === 'homework' && <p>You get one homework page to post for the whole class. Besides that:</p>}
      <PrintingFields
        printing={order}
        onChange={(change) => changeOrder(studio, change)}
        isPractice={purpose === 'practice'}
      />
      {canScan && (
        <Tick
          label="Add an answer sheet to scan"
          help="Students copy their answers into boxes, which are read for you afterwards."
          value={order.answerSheet}
          onChange={(answerSheet) => changeOrder(studio, { answerSheet })}
        />
      )}
      {canOpenFolders() && !studio.open && (
        <Choices
          label="Where to keep the class"
          value={order.place}
          onChange={(place) => changeOrder(studio, { place })}
          options={[
            [
              'folder',
              'In a folder on this computer',
              'You choose it next. Every change is saved straight into it.',
            ],
            ['browser', 'In this browser', 'You save it as a zip whenever you like.'],
          ]}
        />
      )}
      <Next
        eyebrow={[purpose, counted(totals.count, 'question'), counted(rangeText(totals.marks), 'mark')].join(
          ' · ',
        )}
        label={`Make ${count === undefined ? 'the sheets' : counted(count, 'sheet')}`}
        isDisabled={count === undefined || Boolean(obstacle)}
        isBusy={action.isBusy}
        onClick={() => action.start(make)}
      >
        {count === undefined ? (
          <>
            First <a href={studio.link('set', 'students')}>say who it is for</a>.
          </>
        ) : (
          obstacle ||
          `${versions ? `The sheets share ${counted(versions, 'set')} of numbers` : 'Each sheet gets its own numbers'}. Late students can be added afterwards.`
        )}
      </Next>
      <Fault text={action.fault} />
    </div>
  );
}
