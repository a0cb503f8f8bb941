import { formatOf, keyOf } from '../../core/question/key.js';
import type { Link } from '../../core/solution/line.js';
import type { Box, TutorStep } from '../../core/tutor/lesson.js';
import type { Label } from '../../core/working/working.js';
import {
  type Block,
  type Cell,
  type Inline,
  paragraph,
  type Table,
  text,
  textCell,
} from '../../paper/document/blocks.js';
import type { PartDocument } from '../../paper/document/document.js';
import { blocksInTerms } from '../../paper/document/in-terms.js';
import type { Terms } from '../../core/problem/conventions.js';
import { formWanted, instructionOf } from '../../student/practice/lessons.js';

/** Plain words stay text, which can wrap. */
const inline = (label: Label): Inline =>
  label.tex === `\\text{${label.text}}` ? text(label.text) : { kind: 'maths', tex: label.tex };

export const workingOf = (links: readonly Link[]): Block => ({ kind: 'working', links });

const heading = (name: string | Label): Cell =>
  typeof name === 'string' ? textCell(name) : { content: [inline(name)] };
const blank = ({ answer: { label } }: Box): Cell => ({ content: [], blank: { label, name: label } });

function tableOf({ table, boxes }: TutorStep): Table {
  if (table) {
    const head = table.columns.map(heading);
    const rows = table.rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? textCell(cell) : blank(cell))),
    );
    return { kind: 'table', head, rows, rowHeadings: rows.every((row) => !row[0]?.blank) };
  }
  const rows = boxes.map((box) => [
    { content: [inline(box.name), ...(box.meaning ? [text(': '), inline(box.meaning)] : [])] },
    blank(box),
  ]);
  return { kind: 'table', head: [], rows, rowHeadings: true };
}

function promptOf(step: TutorStep): Block[] {
  const { words, isNamed } = instructionOf(step);
  const [box] = step.boxes;
  if (!isNamed || !box) {
    const caption = step.table ? [paragraph(text(`${step.table.caption}.`))] : [];
    return [
      paragraph(text(`${words}.`)),
      ...(step.towards?.length ? [workingOf(step.towards)] : []),
      ...caption,
    ];
  }
  const { name, meaning } = box;
  const formula = meaning
    ? [
        workingOf([
          { ...name, relation: '' },
          { ...meaning, relation: '=' },
        ]),
      ]
    : [];
  return [paragraph(text(`${words} `), inline(name), text('.')), ...formula];
}

/** A step, set out as a part is, so that it has the same inputs. */
export function stepDocument(step: TutorStep, terms: Terms | undefined): PartDocument {
  const [first, second] = step.boxes.map(({ answer }) => answer);
  const [table] = second ? blocksInTerms([tableOf(step)], terms) : [];
  const label = first?.label ?? '';
  return {
    label,
    prompt: blocksInTerms(promptOf(step), terms),
    marks: '',
    form: formWanted(step),
    response:
      table?.kind === 'table'
        ? { kind: 'table', table }
        : {
            kind: 'number',
            label,
            name: `this step, ${label}`,
            unit: first?.form === 'percent' ? '%' : first?.unit,
          },
    formats: Object.fromEntries(step.boxes.map(({ answer }) => [answer.label, formatOf(answer)])),
    lines: 0,
    hint: [],
    solution: [],
  };
}

/** What stays on the page once a step is done. */
export function workedBlocks({ kind, boxes, table }: TutorStep): Block[] {
  if (table) {
    const head = table.columns.map(heading);
    const rows = table.rows.map((row) =>
      row.map((cell) => textCell(typeof cell === 'string' ? cell : keyOf(cell.answer))),
    );
    return [{ kind: 'table', head, rows, rowHeadings: false }];
  }
  if (kind !== 'counts') return boxes.map(({ line }) => workingOf(line));
  return [
    paragraph(
      ...boxes.flatMap((box, index) => [
        text(index > 0 ? ', ' : ''),
        inline(box.name),
        text(`\u00a0=\u00a0${keyOf(box.answer)}`),
      ]),
    ),
  ];
}
