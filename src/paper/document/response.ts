import { counted } from '../../core/message/phrase.js';
import type { MatrixPartDefinition } from '../../core/problem/problem.js';
import { FileError } from '../../core/problem/source.js';
import { matrixOf } from '../../core/question/build.js';
import { keyOf } from '../../core/question/key.js';
import type { Part, Question } from '../../core/question/question.js';
import { briefFormOf, hasMixedForms, numbersIn } from './answer-form.js';
import type { Cell, Table } from './blocks.js';
import type { Response } from './document.js';
import { matrixTable } from './matrix-table.js';
import type { NoteGiven } from './note-given.js';
import { withMinus } from './numerals.js';
import { inlinesOf } from './rich-text.js';

interface ResponseOptions {
  /** Put before a label to name it on the sheet: the question's number. */
  readonly prefix: string;
  readonly solutions: boolean;
  readonly noteGiven: NoteGiven;
}

/** Gives the part's asked cells one after another, in reading order. */
function blanks(part: Part, { prefix, solutions }: ResponseOptions): () => Cell {
  const isMixed = hasMixedForms(part);
  const cells = numbersIn(part).map((answer): Cell => {
    const form =
      [isMixed ? briefFormOf(answer) : '', answer.unit ?? ''].filter(Boolean).join(', ') || undefined;
    const { label } = answer;
    return {
      content: [],
      blank: { label, name: prefix + label, form, key: solutions ? withMinus(keyOf(answer)) : undefined },
    };
  });
  return () => cells.shift() ?? { content: [] };
}

function blankMatrix(definition: MatrixPartDefinition, question: Question, nextBlank: () => Cell): Table {
  const { grid, rows, usual } = matrixOf(definition, question);
  const classes = definition.classes.map((name) => inlinesOf(name, question));
  if (classes.length !== grid.length && classes.some((name) => name.length > 0)) {
    const message = `the matrix has ${grid.length} classes but ${counted(classes.length, 'name')}; name each under "classes"`;
    throw new FileError(question.problem.file, [{ at: definition.start, message }]);
  }
  const { actual, predicted } = question.problem.conventions ?? {};
  return matrixTable(grid, { rows, classes, usual, actual, predicted }, nextBlank);
}

export function responseOf(part: Part, question: Question, options: ResponseOptions): Response {
  const { definition } = part;
  const { label } = definition;
  const name = options.prefix + label;
  switch (definition.type) {
    case 'number':
      return { kind: 'number', label, name, unit: definition.form === 'percent' ? '%' : definition.unit };
    case 'matrix':
      return { kind: 'table', table: blankMatrix(definition, question, blanks(part, options)) };
    case 'table': {
      const nextBlank = blanks(part, options);
      const head = definition.columns.map((column) => ({ content: inlinesOf(column, question) }));
      const rows = definition.rows.map((row) =>
        row.map((cell) =>
          cell.kind === 'asked'
            ? nextBlank()
            : { content: inlinesOf(cell.text, question, options.noteGiven) },
        ),
      );
      return {
        kind: 'table',
        table: { kind: 'table', head, rows, rowHeadings: rows.every((row) => !row[0]?.blank) },
      };
    }
    case 'choice': {
      const printed = part.answers.flatMap((answer) => (answer.kind === 'choice' ? answer.options : []));
      const choices = printed.map(({ letter, definition: { text } }) => ({
        letter,
        content: inlinesOf(text, question),
      }));
      return { kind: 'choice', label, name, select: definition.select, options: choices };
    }
    case 'written':
      return { kind: 'written', label, name };
  }
}
