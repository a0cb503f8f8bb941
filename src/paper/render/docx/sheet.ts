import type { PartDocument, QuestionDocument, SheetDocument } from '../../document/document.js';
import { linkTo, type Page } from '../page.js';
import { codeNote, fitsWithHeading, roomFor } from '../view.js';
import type { Attachments } from './attachments.js';
import { blocksXml, labelled, type BlockSetting } from './blocks.js';
import { qrXml } from './drawing.js';
import type { Measures } from './measures.js';
import type { StyleId } from './styles.js';
import { gridXml } from './table.js';
import { BREAK, inlinesXml, paragraph, runs, TAB } from './text.js';

const strong = (text: string): string => runs(text, { styles: ['Strong'] });

function headerXml(sheet: SheetDocument, { line }: Measures): string {
  const { course, title, time, marks, id, student, exam, solutions } = sheet;
  const details = `${time ? `Time allowed: ${time}\u2003\u2003` : ''}Total: ${marks}`;
  const cells = [`Name: ${student?.name ?? ''}`, `Student id: ${student?.id ?? ''}`].map((text) =>
    paragraph('Candidate', runs(text)),
  );
  return [
    course ? paragraph('Subtitle', runs(course)) : '',
    paragraph('Title', runs(title)),
    solutions ? paragraph('Subtitle', runs('Solutions and mark scheme')) : '',
    paragraph('Details', runs(details) + TAB + runs('Sheet\u00A0') + strong(id)),
    student || (exam && !solutions) ? gridXml([{ cells }], [0.6 * line, 0.4 * line], 0, false) : '',
  ].join('');
}

/** Writes the body of one sheet. Word numbers its questions, parts and options, as a list of three levels. */
export class SheetBody {
  constructor(
    private readonly sheet: SheetDocument,
    private readonly page: Page,
    private readonly measures: Measures,
    private readonly attachments: Attachments,
  ) {}

  private setting(style: StyleId, depth: number, keepsWithNext: boolean = false): BlockSetting {
    const { measures, attachments } = this;
    return { measures, attachments, style, indent: depth * measures.step, keepsWithNext };
  }

  private answerSpace({ response }: PartDocument, lines: number, keepsWithNext: boolean): string {
    const isWritten = response.kind === 'written';
    const hasLine = response.kind === 'number' || response.kind === 'choice';
    const room = Array.from({ length: this.sheet.exam ? lines : 0 }, (_, index) =>
      paragraph(isWritten ? 'WritingLine' : 'WorkingSpace', isWritten ? TAB : '', {
        keepsWithNext: keepsWithNext && (hasLine || index < lines - 1),
      }),
    );
    if (!hasLine) return room.join('');
    const unit = response.kind === 'number' && response.unit ? runs(` ${response.unit}`) : '';
    return room.join('') + paragraph('AnswerLine', TAB + runs(`${response.name}\u00A0`) + TAB + unit);
  }

  private part(part: PartDocument): string {
    const { prompt, response, form, marks, solution } = part;
    const { lines, whole } = roomFor(part, this.page);
    const { solutions, exam } = this.sheet;
    const asking = this.setting('PartText', 2, whole);
    const options = response.kind === 'choice' ? response.options : [];
    const isFollowed = solutions || exam || response.kind !== 'written';
    return [
      labelled(prompt, asking, 'Part'),
      ...options.map(({ content }) => paragraph('Option', inlinesXml(content), { keepsWithNext: whole })),
      paragraph(
        'Marks',
        runs(form, { styles: ['Emphasis'] }) + TAB + runs(`[${marks.replace(' ', '\u00A0')}]`),
        { keepsWithNext: isFollowed },
      ),
      response.kind === 'table'
        ? blocksXml([response.table], { ...asking, keepsWithNext: whole && (solutions || exam) })
        : '',
      solutions ? blocksXml(solution, this.setting('Solution', 2)) : this.answerSpace(part, lines, whole),
    ].join('');
  }

  private code(code: string): string {
    const { url } = this.page;
    const words = runs('Question code: ');
    if (!url) return words + runs(code, { styles: ['InlineCode'] });
    const link = linkTo(url, code);
    const id = this.attachments.relate('hyperlink', link);
    return `${qrXml(link, this.attachments)}${BREAK}${words}<w:hyperlink r:id="${id}">${runs(code, { styles: ['Hyperlink'] })}</w:hyperlink>`;
  }

  private question({ number, title, stem, parts, marks, code }: QuestionDocument): string {
    const total = TAB + strong(`[Total for question ${number}: ${marks}]`);
    return [
      paragraph('Question', runs(title)),
      blocksXml(stem.slice(0, -1), this.setting('QuestionText', 1, fitsWithHeading(stem, this.page))),
      blocksXml(stem.slice(-1), this.setting('QuestionText', 1)),
      ...parts.map((part) => this.part(part)),
      paragraph('Total', code ? total + BREAK + this.code(code) : total, {
        keepsWithNext: number === this.sheet.questions.length,
      }),
    ].join('');
  }

  xml(): string {
    const { sheet } = this;
    const note = codeNote(sheet, this.page.url !== undefined);
    return [
      headerXml(sheet, this.measures),
      blocksXml(sheet.instructions, this.setting('BodyText', 0)),
      note && paragraph('BodyText', runs(note)),
      ...sheet.questions.map((question) => this.question(question)),
      paragraph('EndOfPaper', runs(sheet.solutions ? 'End of solutions' : 'End of paper')),
    ].join('');
  }
}

const field = (name: string): string => `<w:fldSimple w:instr=" ${name} ">${runs('1')}</w:fldSimple>`;

export function footerXml({ id, solutions }: SheetDocument): string {
  const pages = runs('Page ') + field('PAGE') + runs(' of ') + field('NUMPAGES');
  return paragraph('Footer', runs(`Sheet ${id}${solutions ? ': solutions' : ''}`) + TAB + pages);
}
