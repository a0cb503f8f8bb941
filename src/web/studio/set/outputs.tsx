import type { VNode } from 'preact';
import { counted } from '../../../core/message/phrase.js';
import { Button, Facts } from '../../views/pieces.js';
import { fileNameOf } from '../class/files.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { saveFile } from '../save-file.js';
import type { ClassProps } from '../screen.js';

/** Something to save, with the paths that it covers. */
export type Output = readonly [name: string, about: string, paths: RegExp];

const SHEET_PATH = /^sheets\/(?!practice\.html$)/;

const HANDED_OUT: readonly Output[] = [
  [
    'The homework activity',
    'Add this to your course as a SCORM package. Students work and hand in there, with no file.',
    /^homework-scorm\.zip$/,
  ],
  [
    'The homework page',
    'Or post this one file on your course page. Each student opens it with their id.',
    /^homework\.html$/,
  ],
  ['Everything to print', 'Print on both sides: each sheet begins on a new leaf.', /^print(-\d+)?\.pdf$/],
  ['The sheets', 'A file for each student.', SHEET_PATH],
  [
    'The practice page',
    'For students: it marks their answers and shows the solutions.',
    /^sheets\/practice\.html$/,
  ],
  ['The answer sheets', 'A file for each student, in case one is spoilt.', /^answer-sheets\/.*\.pdf$/],
  ['The compact key', 'For you: a line or two a sheet, for marking by eye.', /^key\.html$/],
  ['The worked solutions', 'For you: each sheet’s mark scheme.', /^solutions\//],
];

/** `30 files in sheets/`. */
function filesText(first: string, count: number): string {
  const folder = first.slice(0, first.lastIndexOf('/') + 1);
  return counted(count, 'file') + (folder && ` in ${folder}`);
}

export function Outputs({
  studio,
  open,
  outputs = HANDED_OUT,
}: ClassProps & { readonly outputs?: readonly Output[] }): VNode {
  const action = useAction(studio);
  const { name, handle } = open.entry;

  async function save(paths: RegExp, stem: string): Promise<void> {
    await open.refresh();
    const files = new Map(
      [...open.files].flatMap(([path, file]) => (paths.test(path) ? [[fileNameOf(path), file]] : [])),
    );
    const [only, another] = files;
    if (only && !another) return saveFile(...only);
    const { result } = await studio.runJob('Making the zip', 'zip', `${name}-${stem}`, files);
    saveFile(`${name}-${stem}.zip`, result);
  }

  return (
    <>
      <ul class="list outputs">
        {outputs.map(([title, about, paths]) => {
          const [first, ...rest] = [...open.files.keys()].filter((path) => paths.test(path));
          if (first === undefined) return null;
          // `sheets` for sheets/s01.pdf, and `print` for print-1.pdf.
          const stem = first.split('/').at(-2) ?? first.replace(/[-.].*/, '');
          return (
            <li key={title} class="with-tools">
              <span>
                <span class="name">{title}</span>
                <Facts items={[about]} />
              </span>
              <bdi class="facts">{rest.length === 0 ? first : filesText(first, rest.length + 1)}</bdi>
              <Button onClick={() => action.start(() => save(paths, stem))}>
                {handle ? 'Save a copy' : 'Save'}
                <span class="unseen"> {title.toLowerCase()}</span>
              </Button>
            </li>
          );
        })}
      </ul>
      <Fault text={action.fault} />
    </>
  );
}
