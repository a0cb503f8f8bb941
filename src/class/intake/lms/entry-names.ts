import { groupedBy } from '../../grouped-by.js';
import type { Uploader } from '../responses/submission.js';

// How Moodle and Canvas name the files of a download, and what their importers want of the files that go back.

/** An entry of a download, as its name describes it. */
export interface Named {
  readonly uploader?: Uploader;
  /** What the student called it. */
  readonly file: string;
  readonly isOnlineText: boolean;
}

/** `Student 1_123_assignsubmission_file`, as a folder or the start of a file's name. 123 is not the user's id. */
const MOODLE = /(?:^|\/)([^/_]*)_(\d{1,12})_assignsubmission_([a-z]+)(?:_?\/|_)(.+)$/s;
/**
 * `1student_LATE_71_9001_week1.json`, or `1student_71_text.html`. The user's id comes before the file's. The name is in
 * lower case, but a zip in an unknown code page may turn its other letters into capitals.
 */
const CANVAS = /^([^A-Z]*?)_(LATE_|late_)?(\d{1,20})_(?:(\d{1,20})_(.+)|((?:text|link)\.html))$/su;
const CANVAS_ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d{1,20})_(.+)|((?:text|link)\.html))$/s;

const PAGE = 'feedback.html';

/** Only letters and digits of an entry's name go into another's. */
const words = (name: string): string[] => name.slice(0, 80).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function moodleEntry([, name = '', number = '', plugin, file = '']: RegExpExecArray): Named {
  const isAnonymous = name === 'Participant';
  const uploader: Uploader = {
    lms: 'Moodle',
    key: number,
    shown: isAnonymous ? `Participant ${number}` : name,
    who: isAnonymous ? {} : { name },
    feedbackName: `${words(name).join(' ') || 'Participant'}_${number}_assignsubmission_file_${PAGE}`,
  };
  return {
    uploader,
    file,
    isOnlineText: plugin === 'onlinetext' && file.endsWith('onlinetext.html'),
  };
}

/** Canvas takes a file back only under the id of one that the student uploaded, so online text can have none. */
function canvasEntry(
  known: Pick<Uploader, 'key' | 'shown' | 'who'>,
  prefix: string,
  [late, attachment, upload, typed]: readonly (string | undefined)[],
): Named {
  const feedbackName = attachment && `${prefix}_${attachment}_${PAGE}`;
  const order = attachment === undefined ? undefined : Number(attachment);
  return {
    uploader: { lms: 'Canvas', ...known, feedbackName, isLate: late !== undefined, order },
    file: upload ?? typed ?? '',
    isOnlineText: typed === 'text.html',
  };
}

const fileIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const plainEntry = (path: string): Named => ({ file: fileIn(path), isOnlineText: false });

function namedEntry(path: string): Named {
  const moodle = MOODLE.exec(path);
  if (moodle) return moodleEntry(moodle);
  const file = fileIn(path);
  const [isAnonymous, lateMark, code = '', ...ofAnonymous] = CANVAS_ANONYMOUS.exec(file) ?? [];
  if (isAnonymous)
    return canvasEntry({ key: `anon ${code}`, shown: `anon_${code}`, who: {} }, `anon_${code}`, [
      lateMark,
      ...ofAnonymous,
    ]);
  const [isCanvas, name = '', late, id = '', ...rest] = CANVAS.exec(file) ?? [];
  if (!isCanvas) return plainEntry(path);
  // The importer takes the first two numbers in a name for the ids.
  const prefix = `${words(name)
    .join('')
    .replace(/^(\d*|anon)$/, 'student$1')}_${id}`;
  return canvasEntry({ key: id, shown: name, who: { name, details: { 'Canvas ID': id } } }, prefix, [
    late,
    ...rest,
  ]);
}

/**
 * `s01_2026_11_02.json` could be from Canvas's user 2026. But beside `s02_2026_11_02.json` it cannot, since Canvas
 * gives each user one name.
 */
export function namedEntries(paths: readonly string[]): Named[] {
  const entries = paths.map(namedEntry);
  const fromCanvas = entries.flatMap(({ uploader }) => (uploader?.lms === 'Canvas' ? uploader : []));
  const isCanvas = [...groupedBy(fromCanvas, ({ key }) => key).values()].every((ofOneUser) =>
    ofOneUser.every(({ shown }) => shown === ofOneUser[0].shown),
  );
  return isCanvas ? entries : paths.map(plainEntry);
}

/** What a Mac or Windows adds to a folder, and the entries for folders themselves. */
export const isJunk = (path: string): boolean =>
  /(^|\/)(__MACOSX\/|\.[^./][^/]*$|thumbs\.db$|desktop\.ini$)|\/$/i.test(path);
