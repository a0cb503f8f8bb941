import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/message/phrase.js';
import { StoredFormat } from '../../../core/stored/format.js';
import { listOf, object, TEXT } from '../../../core/stored/schema.js';
import { fileNameOf } from '../class/files.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault } from '../controls/fault.js';
import { More, TextField } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { isFont } from '../jobs/job-tools.js';
import type { ClassProps } from '../screen.js';
import { countFault, countOf, PRINTING, type Printing, USUAL_ORDER } from './order.js';
import { SHEET_PATH } from './outputs.js';
import { ALL_FORMATS, PrintingFields } from './printing.js';
import { RosterView, useRoster } from './roster.js';

/** What this browser remembers of the last time that it wrote a class's sheets. */
export interface LastIssue {
  readonly printing: Printing;
  readonly warnings: readonly string[];
}

export const LAST_ISSUE: StoredFormat<LastIssue> = new StoredFormat(
  object<LastIssue>({ printing: object<Printing>(PRINTING), warnings: listOf(TEXT) }),
);

/** Late students, and other formats. Sheets that are out keep their numbers. */
export function MoreSheets({ studio, open, record }: ClassProps): VNode {
  const key = open.savedName('issued');
  const [printing, setPrinting] = useState<Printing>(() => {
    const sheets = [...open.files.keys()].filter((path) => SHEET_PATH.test(path));
    const formats = ALL_FORMATS.filter((format) => sheets.some((path) => path.endsWith(`.${format}`)));
    const { paper, largePrint, url } = studio.saved.get(key, LAST_ISSUE)?.printing ?? USUAL_ORDER;
    return { formats, paper, largePrint, url };
  });
  const [dropped, setDropped] = useState<{ file?: File; columns: readonly string[] }>({ columns: [] });
  const [count, setCount] = useState(String(record.sheets.length));
  const roster = useRoster(studio, dropped.file, dropped.columns);
  const action = useAction(studio);
  const enrolled = record.sheets.flatMap((sheet) => (sheet.student && !sheet.hasLeft ? [sheet.student] : []));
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
      { ...printing, recipients },
      { doing: 'Writing sheets', did: 'Wrote the sheets again' },
    );
    studio.saved.set(key, { printing, warnings } satisfies LastIssue);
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
        {isNamed && 'For late students, drop in the whole roster as it is now.'}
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
        onChange={(change) => setPrinting({ ...printing, ...change })}
        isPractice={!record.exam && !record.homework}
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
