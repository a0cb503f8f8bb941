import { keyInBrowser } from '../../student/homework/in-browser.js';
import { suspendedIn } from '../../student/homework/in-lms.js';
import { joinLms } from './join-lms.js';
import { openShelf } from './open-shelf.js';

/** The key that a student's hand-ins carried, as their saved work has it. */
export interface SavedKey {
  /** Set if the page is an activity in an LMS, which holds this student's work. No id is needed. */
  readonly inLms?: string;
  /** For an id, or the email with which they opened their sheet, unless they have closed it since. */
  readonly inBrowser: (idOrEmail: string) => string | undefined;
}

/** Call it once. It changes no saved work. */
export async function savedReturnKey(paperId: string): Promise<SavedKey> {
  const lms = joinLms();
  const shelf = await openShelf(() => {});
  return {
    inLms: lms && lms !== 'refused' ? suspendedIn(lms, paperId)?.work.returnKey : undefined,
    inBrowser: (idOrEmail) => keyInBrowser(shelf, paperId, idOrEmail),
  };
}
