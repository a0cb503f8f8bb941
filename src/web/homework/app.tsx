import type { VNode } from 'preact';
import type { Trouble } from '../../student/practice/store.js';
import { Button } from '../views/pieces.js';
import type { Props } from './visit.js';
import { IdPage } from './id-page.js';
import { SheetPage } from './sheet.js';

const KEEP =
  'Before you leave or reload the page, press Hand in to save them as a file, which you can open here later.';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: `This browser is not letting the page save your answers. ${KEEP}`,
  full: `This browser’s storage is full, so your latest answers are not saved. ${KEEP}`,
  unreadable: `Your earlier work here is damaged, or from a newer page. It has been left as it is, so new answers are not saved. ${KEEP}`,
};

export function App({ visit }: Props): VNode {
  const { script } = visit;
  const trouble = script?.work.trouble;
  return (
    <>
      <header class="masthead">
        <span class="brand">markscheme</span>
        {script && (
          <Button look="quiet" onClick={() => visit.close()}>
            Close my sheet
          </Button>
        )}
      </header>
      <main>
        <div role="status">{trouble && <p class="notice">{TROUBLES[trouble]}</p>}</div>
        <p class="eyebrow">{[visit.contents.course, 'Homework'].filter(Boolean).join(' · ')}</p>
        {script ? (
          <SheetPage key={script.sheet.id} visit={visit} script={script} />
        ) : (
          <IdPage visit={visit} />
        )}
      </main>
      <footer>Works offline. This page sends nothing to anyone.</footer>
    </>
  );
}
