import type { Part, Question } from '../question/question.js';
import { canvasItem, shiftFor } from './canvas-item.js';
import { tooManyToList } from './choices.js';
import { Figures, mathJaxDialect } from './lms-html.js';
import { contentPackage, type Resource } from './package.js';
import type { Pool, Target } from './pool.js';
import { standAlone } from './stand-alone.js';
import { limitsOf } from './wording.js';
import { element, XML_DECLARATION } from './xml.js';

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

/** A quiz with a group for each answer, which draws one of that answer's variants. */
function quiz({ problem, identifier, variants }: Pool): Resource {
  const figures = new Figures(identifier, '%24IMS-CC-FILEBASE%24/figures/');
  const dialect = mathJaxDialect(figures);
  const groups = new Map<string, string[]>();
  const identOf = (label: string): string => `${identifier}_${label.replace('.', '_')}`;
  for (const { number, entries, question: drawn } of variants) {
    const question = withoutCredit(drawn);
    for (const [place, part] of question.parts.entries()) {
      if (!entries[place]?.length) continue;
      const alone = standAlone(question, part);
      for (const entry of entries[place]) {
        const names = {
          ident: `${identOf(entry.label)}_v${number}`,
          title: `${problem.id} (${entry.label}) ${number}`,
        };
        const items = groups.get(entry.label) ?? [];
        items.push(canvasItem({ ...names, entry, question, alone }, dialect));
        groups.set(entry.label, items);
      }
    }
  }
  const sections = [...groups].map(([label, items]) =>
    element(
      'section',
      { ident: identOf(label), title: `${problem.id} (${label})` },
      PICK_ONE,
      items.join('\n'),
    ),
  );
  const root = element('section', { ident: `${identifier}_root` }, sections.join('\n'));
  const assessment = element('assessment', { ident: identifier, title: problem.title }, root);
  return {
    identifier,
    type: 'imsqti_xmlv1p2',
    files: [
      [`${identifier}.xml`, XML_DECLARATION + element('questestinterop', {}, assessment)],
      ...figures.files.map(([name, svg]) => [`figures/${name}`, svg] as const),
    ],
  };
}

function objection(parts: readonly Part[]): string | undefined {
  return new Set(parts.map((part) => part.answers.length)).size > 1
    ? 'its number of cells differs between variants, and Canvas sets each cell by itself'
    : tooManyToList(parts);
}

function notesOn({ problem, variants }: Pool): string[] {
  const numbers = variants
    .flatMap(({ entries }) => entries.flat())
    .filter((entry) => entry.kind === 'number');
  const notes = numbers.flatMap((entry) => [
    shiftFor(entry) > 0 &&
      `${problem.id} (${entry.label}) is asked for multiplied by a power of ten, as Canvas keeps only 4 decimal places.`,
    entry.ranges.mistakes.some(({ credit }) => credit.gt(0)) &&
      `${problem.id} (${entry.label}) gives credit for a named mistake, which Canvas marks as wrong.`,
  ]);
  return [...new Set(notes.filter((note) => note !== false))];
}

export const CANVAS: Target = {
  extension: '.zip',
  objection,
  write: (pools) => contentPackage('IMS Content', '1.1.3', pools.map(quiz)),
  notesOn,
  notes: [
    ...limitsOf('Canvas'),
    'Canvas takes one number a question, so each part or cell stands alone and is drawn separately. It has no feedback for one wrong number: named mistakes are listed in the solution.',
    'Import it under Settings, Import Course Content, as a "QTI .zip file". Each problem becomes a quiz.',
  ],
};
