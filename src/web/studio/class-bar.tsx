import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../core/message/phrase.js';
import { RECORD } from '../../workflow/record-file.js';
import { Button } from '../views/pieces.js';
import type { ClassEntry } from './class/database.js';
import { canOpenFolders, emptyFolderIn, pickFolder } from './class/directory.js';
import type { OpenClass } from './class/open-class.js';
import { isTyping } from './controls/events.js';
import { Fault } from './controls/fault.js';
import { useAction } from './controls/hooks.js';
import type { Props } from './screen.js';
import { isShare } from './share/open-marking.js';

const MOST_LISTED = 8;

export function SavedBadge({ entry: { handle, unsaved } }: { readonly entry: ClassEntry }): VNode {
  if (handle) return <span class="badge right">Saved in its folder</span>;
  if (unsaved.length === 0) return <span class="badge right">No changes to save</span>;
  return <span class="badge partly">{counted(unsaved.length, 'change')} not saved to disk</span>;
}

function Unsaved({ entry }: { readonly entry: ClassEntry }): VNode {
  const { unsaved } = entry;
  return (
    <details class="unsaved" onFocusOut={({ currentTarget }) => (currentTarget.open = false)}>
      <summary>
        <SavedBadge entry={entry} />
      </summary>
      <div class="card">
        <p>
          These are kept in this browser, even if you close it. Clearing its data would lose them, so save
          them.
        </p>
        <ul>
          {unsaved
            .slice(-MOST_LISTED)
            .reverse()
            .map((did) => (
              <li>{did}</li>
            ))}
          {unsaved.length > MOST_LISTED && <li>and {unsaved.length - MOST_LISTED} before those</li>}
        </ul>
      </div>
    </details>
  );
}

/** Which class is open, whether it is on disk, and undo. */
export function ClassBar({ studio, open }: Props & { readonly open: OpenClass }): VNode {
  const action = useAction(studio);
  const { entry, record } = open;
  const isZipped = !entry.handle && !isShare(open);
  const [last, next] = [open.done.at(-1), open.undone.at(-1)];
  const undo = async (): Promise<void> => {
    const isIssue = open.done.at(-1)?.after.has(RECORD);
    if (
      !isIssue ||
      confirm('This takes back sheets. Any of them that you have handed out could not be marked. Go on?')
    )
      await open.undo();
  };
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isTyping(event)) return;
      event.preventDefault();
      if (!event.repeat) action.start(event.shiftKey ? open.redo : undo);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [open]);
  // After a click, Enter is meant for the work that has come back, so the button gives up the focus.
  const clicking =
    (work: () => Promise<void>) =>
    (event: MouseEvent): void => {
      if (event.detail > 0 && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
      action.start(work);
    };
  const move = async (): Promise<void> =>
    open.moveTo(await emptyFolderIn(await pickFolder(), entry.name, studio.classes));
  return (
    <div class="class-bar">
      <div class="actions">
        <p>
          <bdi class="name">
            {record?.heading.title ?? (isShare(open) ? 'Shared marking' : 'No sheets yet')}
          </bdi>{' '}
          <span class="facts">
            <bdi>{entry.name}</bdi>
            {record && ` · ${counted(record.sheets.length, 'sheet')}`}
          </span>
        </p>
        <button type="button" class="quiet" disabled={!last} title={last?.did} onClick={clicking(undo)}>
          Undo{last && <span class="unseen">: {last.did}</span>}
        </button>
        {next && (
          <button type="button" class="quiet" title={next.did} onClick={clicking(open.redo)}>
            Redo<span class="unseen">: {next.did}</span>
          </button>
        )}
        {entry.unsaved.length > 0 ? <Unsaved entry={entry} /> : <SavedBadge entry={entry} />}
        {isZipped && <Button onClick={() => action.start(() => open.saveZip())}>Save as a zip</Button>}
        {isZipped && canOpenFolders() && (
          <Button onClick={() => action.start(move)}>Move to a folder…</Button>
        )}
      </div>
      <Fault text={action.fault} />
    </div>
  );
}
