import { keyFinder } from '../../class/intake/lms/return-keys.js';
import { feedbackWriter } from '../../class/results/feedback-page.js';
import { releasedIn } from '../../class/results/gradebooks.js';
import { listed, quoted } from '../../core/message/phrase.js';
import type { Templates } from '../../paper/render/layout.js';
import { scormPackage } from '../../paper/render/scorm.js';
import { returnedPage } from '../../student/homework/returned-page.js';
import type { Write } from '../folder/change.js';
import type { MarkedFolder } from './mark-folder.js';

const PAGE = 'returned.html';

/** Writes what replaces the homework that was posted, if any settled script has a key. Names those that have none. */
export async function writeReturned(
  marked: MarkedFolder,
  write: Write,
  templates: Templates,
): Promise<string[]> {
  const { record, submissions, log } = marked;
  const [keysOf, pageOf] = [keyFinder(record, submissions, log), feedbackWriter(marked, templates)];
  const settled = releasedIn(marked, false).map((script) => ({ script, ...keysOf(script) }));
  const pages = settled.flatMap(({ script, own }) =>
    own.length > 0 ? { html: pageOf(script), keys: own } : [],
  );
  if (pages.length > 0) {
    const html = returnedPage(record, pages, templates);
    await write(PAGE, html);
    await write('returned-scorm.zip', scormPackage(record.heading.title, html));
  }
  return [false, true].flatMap((wasShared) => {
    const ids = settled.flatMap(({ script, own, isShared }) =>
      own.length === 0 && isShared === wasShared ? quoted(script.student.id) : [],
    );
    const why = wasShared
      ? 'someone else has a copy of their hand-in, and so of its key'
      : 'no hand-in of theirs carried a key';
    return ids.length > 0
      ? `${PAGE} has no page for ${listed(ids, 'and')}, as ${why}; send theirs from feedback/`
      : [];
  });
}
