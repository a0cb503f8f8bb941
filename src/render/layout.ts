import Handlebars from 'handlebars';
import type { Block, Inline } from '../document/blocks.js';
import type { SheetDocument } from '../document/document.js';
import { InputError } from '../message/input-error.js';

/** The text of a file in `templates/`, by its name there. */
export type Templates = (name: string) => string;

export type SheetWriter = (sheet: SheetDocument) => string;

/** How one format writes the pieces of a document. */
export interface Markup {
  /** The layout is `sheet.EXTENSION.hbs`, and its header `header.EXTENSION.hbs`. */
  readonly extension: string;
  readonly text: (text: string) => string;
  readonly inlines: (inlines: readonly Inline[]) => string;
  readonly blocks: (blocks: readonly Block[]) => string;
}

/** Every string is escaped here, for its own format, so that no layout can let a user's text through as markup. */
function viewOf(sheet: SheetDocument, { text, inlines, blocks }: Markup): object {
  const optional = (words: string | undefined): string => text(words ?? '');
  return {
    id: sheet.id,
    title: text(sheet.title),
    course: optional(sheet.course),
    time: optional(sheet.time),
    marks: sheet.marks,
    student: sheet.student && { id: text(sheet.student.id), name: optional(sheet.student.name) },
    instructions: blocks(sheet.instructions),
    exam: sheet.exam,
    solutions: sheet.solutions,
    room: sheet.exam && !sheet.solutions,
    questions: sheet.questions.map((question) => ({
      number: question.number,
      title: text(question.title),
      stem: blocks(question.stem),
      marks: question.marks,
      code: optional(question.code),
      parts: question.parts.map(({ label, prompt, marks, form, response, lines, solution }) => ({
        label,
        prompt: blocks(prompt),
        marks,
        form: text(form),
        name: 'name' in response ? response.name : '',
        unit: optional(response.kind === 'number' ? response.unit : undefined),
        table: response.kind === 'table' ? blocks([response.table]) : '',
        options:
          response.kind === 'choice'
            ? response.options.map((o) => ({ letter: o.letter, text: inlines(o.content) }))
            : [],
        written: response.kind === 'written',
        lines,
        solution: blocks(solution),
      })),
    })),
  };
}

/** Compiles a format's layout once, for any number of sheets. `extra` adds to what the layout can print. */
export function sheetWriter(markup: Markup, templates: Templates, extra: object = {}): SheetWriter {
  const handlebars = Handlebars.create();
  const names = ['sheet', 'header'].map((part) => `${part}.${markup.extension}.hbs`);
  const options = { noEscape: true, preventIndent: true };
  const [layout, header] = names.map((name) => handlebars.compile(templates(name), options));
  return (sheet) => {
    const view = { ...viewOf(sheet, markup), ...extra };
    try {
      return layout?.(view, { partials: header && { header } }) ?? '';
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      throw new InputError(`${names.join(' or ')} is not valid Handlebars; mend it:\n${reason}`);
    }
  };
}
