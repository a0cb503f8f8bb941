import type { Part, Question } from '../../core/question/question.js';
import type { ZippedFile } from '../render/zip.js';
import { CANVAS_RULES } from './canvas-fit.js';
import { canvasItem, shiftFor } from './canvas-item.js';
import { tooManyToList } from './choices.js';
import { Figures, mathJaxDialect } from './lms-html.js';
import { contentPackage, type Resource } from './package.js';
import type { Pool, Target, Variant } from './pool.js';
import { standAlone } from './stand-alone.js';
import { limitsOf } from './wording.js';
import { element, XML_DECLARATION } from './xml.js';
import { publicIdOf } from '../../core/problem/revisions.js';

const PICK_ONE =
  '<selection_ordering><selection><selection_number>1</selection_number></selection></selection_ordering>';

/** So that the solution promises no credit that Canvas will not give. */
function withoutCredit(question: Question): Question {
  const stripped = (part: Part): Part => ({
    ...part,
    answers: part.answers.map((answer) =>
      answer.kind === 'number'
        ? {
            ...answer,
            mistakes: () => answer.mistakes().map((mistake) => ({ ...mistake, credit: undefined })),
          }
        : answer,
    ),
  });
  return { ...question, parts: question.parts.map(stripped) };
}

interface Items {
  readonly items: readonly { readonly label: string; readonly xml: string }[];
  readonly figures: readonly ZippedFile[];
}

const identOf = (pool: string, label: string): string => `${pool}_${label.replace('.', '_')}`;

function itemsOf({ number, identifier, entries, question: drawn }: Variant): Items {
  const figures = new Figures(`${identifier}_v${number}`, '%24IMS-CC-FILEBASE%24/figures/');
  const dialect = { ...mathJaxDialect(figures), rules: CANVAS_RULES };
  const question = withoutCredit(drawn);
  const items = question.parts.flatMap((part, place) => {
    if (!entries[place]?.length) return [];
    const alone = standAlone(question, part);
    return entries[place].map((entry) => {
      const { label } = entry;
      const [ident, title] = [
        `${identOf(identifier, label)}_v${number}`,
        `${publicIdOf(question.problem)} (${label}) ${number}`,
      ];
      return { label, xml: canvasItem({ ident, title, entry, question, part, alone }, dialect) };
    });
  });
  return { items, figures: figures.files.map(([name, svg]) => [`figures/${name}`, svg]) };
}

/** A quiz with a group for each answer, which draws one of that answer's variants. */
function quiz({ problem, identifier, variants }: Pool<Items>): Resource {
  const sections = (variants[0]?.items ?? []).map(({ label }, place) =>
    element(
      'section',
      { ident: identOf(identifier, label), title: `${publicIdOf(problem)} (${label})` },
      PICK_ONE,
      variants.map(({ items }) => items[place]?.xml).join('\n'),
    ),
  );
  const root = element('section', { ident: `${identifier}_root` }, sections.join('\n'));
  const assessment = element('assessment', { ident: identifier, title: problem.title }, root);
  return {
    identifier,
    type: 'imsqti_xmlv1p2',
    files: [
      [`${identifier}.xml`, XML_DECLARATION + element('questestinterop', {}, assessment)],
      ...new Map(variants.flatMap(({ figures }) => figures)),
    ],
  };
}

function objection(part: Part, first: Part): string | undefined {
  return part.answers.length !== first.answers.length
    ? 'its number of cells differs between variants, and Canvas sets each cell by itself'
    : tooManyToList(part);
}

function notesOn({ question: { problem }, entries }: Variant): string[] {
  const numbers = entries.flat().filter((entry) => entry.kind === 'number');
  const notes = numbers.flatMap((entry) => [
    shiftFor(entry) > 0 &&
      `${publicIdOf(problem)} (${entry.label}) is asked for multiplied by a power of ten, as Canvas keeps only 4 decimal places.`,
    entry.ranges.mistakes.some(({ credit }) => credit.gt(0)) &&
      `${publicIdOf(problem)} (${entry.label}) gives credit for a named mistake, which Canvas marks as wrong.`,
  ]);
  return notes.filter((note) => note !== false);
}

export const CANVAS: Target<Items> = {
  extension: '.zip',
  objection,
  write: itemsOf,
  assemble: (pools) => contentPackage('IMS Content', '1.1.3', pools.map(quiz)),
  notesOn,
  notes: [
    ...limitsOf('Canvas'),
    'Canvas takes one number a question, so each part or cell stands alone and is drawn separately. It has no feedback for one wrong number: named mistakes are listed in the solution.',
    'Canvas limits the length of a solution, so a long one leaves out some of its working, and says so.',
    'Import it under Settings, Import Course Content, as a "QTI .zip file". Each problem becomes a quiz.',
  ],
};
