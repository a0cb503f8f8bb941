import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/message/phrase.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { BOOLEAN, listOf, object, optional, TEXT } from '../../../core/stored/schema.js';
import { kindOf } from '../../../paper/sheets/kind.js';
import { type Remembered, SETTINGS } from '../../../workflow/generate/settings.js';
import { fileNameOf } from '../class/files.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault } from '../controls/fault.js';
import { More, TextField } from '../controls/fields.js';
import { useAction, useLoaded } from '../controls/hooks.js';
import { isFont } from '../jobs/job-tools.js';
import type { ClassProps } from '../screen.js';
import { countFault, countOf, type Printing } from './order.js';
import { PrintingFields } from './printing.js';
import { RosterView, useRoster } from './roster.js';

/** What this browser remembers of the last time that it wrote a class's sheets. */
export interface LastIssue {
  readonly warnings: readonly string[];
  /** Release 1.1 kept this here, and not in the folder. */
  readonly printing?: Omit<Printing, 'formats'>;
}

export const LAST_ISSUE: StoredFormat<LastIssue> = new StoredFormat(
  object<LastIssue>({
    warnings: listOf(TEXT),
    printing: optional(object({ paper: TEXT, largePrint: BOOLEAN, url: TEXT })),
  }),
);

/** Late students, and other formats. Sheets that are out keep their numbers. */
export function MoreSheets(props: ClassProps): VNode {
  const { open } = props;
  const { value, fault } = useLoaded((signal) => open.ask('settings', undefined, signal), [open.files]);
  return value ? <MoreSheetsForm {...props} settings={value} /> : <Fault text={fault} />;
}

function MoreSheetsForm({
  studio,
  open,
  record,
  settings,
}: ClassProps & { readonly settings: Remembered }): VNode {
  const [changed, setChanged] = useState<Partial<Printing>>({});
  const last = open.files.has(SETTINGS) ? undefined : studio.saved.get(open.savedName('issued'), LAST_ISSUE);
  const { paper, largePrint, url = '', held } = { ...settings, ...last?.printing };
  const formats = [...new Set([...(changed.formats ?? settings.formats), ...held])];
  const printing: Printing = { paper, largePrint, url, ...changed, formats };
  const [dropped, setDropped] = useState<{ file?: File; columns: readonly string[] }>({ columns: [] });
  const [count, setCount] = useState(String(record.sheets.length));
  const roster = useRoster(studio, dropped.file, dropped.columns, settings.mappings);
  const action = useAction(studio);
  const enrolled = record.sheets.flatMap((sheet) => (sheet.student ? [sheet.student] : []));
  const fonts = [...open.files.keys()].filter(isFont).map(fileNameOf);
  const isNamed = record.sheets.some(({ student }) => student);
  const students = dropped.file ? roster.students : enrolled;
  const recipients = isNamed ? students : countOf(count);

  function addFonts(files: readonly File[]): void {
    const did = `Added ${counted(files.length, 'font')}`;
    action.start(() => open.run('addFonts', files, { doing: 'Adding fonts', did }));
  }

  async function write(): Promise<void> {
    if (!recipients) return;
    const { added, warnings } = await open.run(
      'reissue',
      { ...printing, recipients, mappings: dropped.file && roster.value?.mappings },
      { doing: 'Writing sheets', did: 'Wrote the sheets again' },
    );
    const repost =
      'the homework page that you posted has no sheet for the new students; save it and post it again';
    const all = record.homework && added > 0 ? [repost, ...warnings] : warnings;
    studio.saved.set(open.savedName('issued'), { warnings: all } satisfies LastIssue);
    studio.activity.say(
      added > 0 ? `Added ${counted(added, 'sheet')}.` : 'Wrote the sheets again. Nobody was new.',
    );
    setDropped({ columns: [] });
    scrollTo(0, 0);
  }

  return (
    <>
      <p class="aside">
        Sheets that are already out keep their numbers.{' '}
        {isNamed &&
          'A roster only adds and updates, so it may list just the late students. For anyone who has left, put yes in a column headed “left”.'}
      </p>
      {isNamed ? (
        <RosterView roster={roster} onChange={(file, columns) => setDropped({ file, columns })} />
      ) : (
        <TextField
          label="How many sheets in all"
          isNumber
          value={count}
          fault={countFault(count)}
          onChange={setCount}
        />
      )}
      <PrintingFields
        printing={printing}
        onChange={(change) => setChanged({ ...changed, ...change })}
        isPractice={kindOf(record) === 'practice'}
        held={held}
      />
      {printing.formats.includes('pdf') && (
        <More summary="Fonts for other alphabets">
          <DropZone label="Add a font…" accept=".ttf,.otf,.ttc" multiple onFiles={addFonts}>
            {fonts.length > 0
              ? `This class has ${fonts.join(', ')}.`
              : 'If a name prints as boxes, add a font that has its letters.'}
          </DropZone>
        </More>
      )}
      <button
        type="button"
        class="primary"
        disabled={!recipients || printing.formats.length === 0}
        onClick={() => action.start(write)}
      >
        Write the sheets
      </button>
      <Fault text={action.fault} />
    </>
  );
}
