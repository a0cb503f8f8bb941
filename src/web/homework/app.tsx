import type { VNode } from 'preact';
import { Button } from '../views/pieces.js';
import { TROUBLES } from '../views/unsaved.js';
import type { Props, Script, Visit } from './visit.js';
import { IdPage } from './id-page.js';
import { SheetPage } from './sheet.js';

/** A page cannot see whether a download arrived, so the student is asked before anything is erased. */
function close(visit: Visit, script: Script): void {
  const { answers, handedIn } = script.work.saved;
  if (handedIn || Object.values(answers).some(Boolean)) {
    const name = visit.saveFile(script);
    const question = `Your answers are being saved as ${name}. Keep that file: you need it to carry on, and to open your feedback. If it is in your downloads, press OK to erase them here.`;
    if (!confirm(question)) return;
  }
  visit.change((work) => work.close());
}

function Notices({ visit, script }: Props & { readonly script: Script }): VNode {
  const { trouble, saved } = script.work;
  return (
    <>
      {trouble && (
        <div class="notice">
          <p>
            Your latest answers are not saved: {TROUBLES[trouble]}. Before you leave or reload the page, save
            a file, which you can open here later.
          </p>
          <Button onClick={() => visit.saveFile(script)}>Save a file</Button>
        </div>
      )}
      {saved.isBehind && (
        <p class="notice">
          Last time, your answers grew too long for the course site to keep, so these are earlier ones. What
          you handed in still counts. To change it, first open the file that you saved, at the foot of this
          page.
        </p>
      )}
    </>
  );
}

/** `isRefused` if an LMS launched the page, and then would not begin the visit. */
export function App({ visit, isRefused }: Props & { readonly isRefused: boolean }): VNode {
  const { script, lms } = visit;
  return (
    <>
      <header class="masthead">
        <span class="brand">markscheme</span>
        {script && (
          <Button look="quiet" onClick={() => close(visit, script)}>
            {lms ? 'This is not my sheet' : 'Close my sheet'}
          </Button>
        )}
      </header>
      <main>
        <div role="status">
          {isRefused && (
            <p class="notice">
              The course site did not answer, so nothing here is saved or handed in there. Leave this
              activity, and open it again from the course page.
            </p>
          )}
          {script && <Notices visit={visit} script={script} />}
        </div>
        <p class="eyebrow">{[visit.contents.course, 'Homework'].filter(Boolean).join(' · ')}</p>
        {script ? (
          <SheetPage key={script.sheet.id} visit={visit} script={script} />
        ) : (
          <IdPage visit={visit} />
        )}
      </main>
      <footer>
        {lms
          ? 'Your answers go only to your course site.'
          : 'Works offline. This page sends nothing to anyone.'}
      </footer>
    </>
  );
}
