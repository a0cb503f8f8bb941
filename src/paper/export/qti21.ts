import type { PartDocument } from '../document/document.js';
import { marksPhrase, questionDocument } from '../document/question-document.js';
import { toExactText } from '../../core/number/format.js';
import type { Question } from '../../core/question/question.js';
import { escapeXml } from '../render/escape-xml.js';
import type { HtmlDialect } from '../render/html-blocks.js';
import { writtenOptions } from './choices.js';
import { Figures } from './lms-html.js';
import { contentPackage, type Resource } from './package.js';
import {
  type PoolAnswer,
  marksOf,
  type Pool,
  scaleOf,
  type Target,
  type Variant,
  writtenIn,
} from './pool.js';
import { QTI_STYLE, qtiDialect, qtiHtml } from './qti21-html.js';
import {
  choiceId,
  handScoring,
  modalFeedback,
  NONE,
  responseId,
  responseProcessing,
  scoringOf,
} from './qti21-scoring.js';
import * as say from './wording.js';
import { element, XML_DECLARATION } from './xml.js';
import { publicIdOf } from '../../core/problem/revisions.js';

const NAMESPACES = {
  xmlns: 'http://www.imsglobal.org/xsd/imsqti_v2p1',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
  'xsi:schemaLocation':
    'http://www.imsglobal.org/xsd/imsqti_v2p1 http://www.imsglobal.org/xsd/qti/qtiv2p1/imsqti_v2p1.xsd',
};

const box = (label: string): string =>
  element('textEntryInteraction', { responseIdentifier: responseId(label), expectedLength: 10 });

function interaction(
  entry: PoolAnswer,
  { prompt, response }: PartDocument,
  question: Question,
  dialect: HtmlDialect,
): string {
  const responseIdentifier = responseId(entry.label);
  if (entry.kind === 'written') {
    return say.asksForDrawing(prompt)
      ? element('uploadInteraction', { responseIdentifier }, `<prompt>${say.DRAWING_ADVICE}</prompt>`)
      : element('extendedTextInteraction', { responseIdentifier, expectedLines: 8 });
  }
  if (entry.kind === 'choice') {
    const isMany = entry.select === 'many';
    const none = isMany ? [{ letter: NONE, html: 'None of these.' }] : [];
    const choices = [...writtenOptions(entry, question, dialect), ...none].map(({ letter, html }) =>
      element('simpleChoice', { identifier: choiceId(entry.label, letter) }, html),
    );
    return element(
      'choiceInteraction',
      { responseIdentifier, shuffle: 'false', maxChoices: isMany ? 0 : 1 },
      ...choices,
    );
  }
  if (response.kind !== 'table') {
    const unit = response.kind === 'number' && response.unit ? ` ${escapeXml(response.unit)}` : '';
    return `<p>${box(entry.label)}${unit}</p>`;
  }
  return qtiHtml([response.table], {
    ...dialect,
    blank: ({ label, form }) => box(label) + (form ? ` (${escapeXml(form)})` : ''),
  });
}

function outcome(identifier: string, value: string, normalMaximum?: string): string {
  const attributes = { identifier, cardinality: 'single', baseType: 'float', normalMaximum };
  return element('outcomeDeclaration', attributes, `<defaultValue><value>${value}</value></defaultValue>`);
}

function item({ question, entries, number, identifier: pool }: Variant): Resource {
  const identifier = `${pool}_v${number}`;
  const figures = new Figures(identifier, 'figures/');
  const dialect = qtiDialect(figures);
  const { stem, parts, title } = questionDocument(question, { solutions: true, withCode: false });
  const all = entries.flat();
  const scale = scaleOf(all);
  const scorings = parts.flatMap(({ prompt }, place) =>
    (entries[place] ?? []).map((entry) =>
      entry.kind === 'written'
        ? handScoring(entry.label, say.asksForDrawing(prompt) ? 'file' : 'string')
        : scoringOf(entry, scale, question, dialect),
    ),
  );

  const shown = parts.slice(0, entries.findLastIndex((each) => each.length > 0) + 1);
  const body = shown.map((document, place) => {
    const [entry, part] = [entries[place]?.[0], question.parts[place]];
    if (!entry || !part) return qtiHtml(say.unaskedBlocks(document), { ...dialect, blank: () => '' });
    const asking = say.askingBlocks(document, say.formAdvice(part, 'Choose every option that is right.'));
    return qtiHtml(asking, dialect) + interaction(entry, document, question, dialect);
  });
  const solution = parts.flatMap((part, place) => (entries[place]?.length ? say.solvedUnderLabel(part) : []));
  const marks = toExactText(marksOf(all));
  const children = [
    ...scorings.map((scoring) => scoring.declaration),
    outcome('SCORE', '0', marks),
    outcome('MAXSCORE', marks),
    element('outcomeDeclaration', {
      identifier: 'FEEDBACK',
      cardinality: 'multiple',
      baseType: 'identifier',
    }),
    element('stylesheet', { href: 'style.css', type: 'text/css' }),
    element('itemBody', {}, qtiHtml([...stem, ...say.typingAdvice(all)], dialect), ...body),
    responseProcessing(scorings, scale),
    ...scorings.flatMap((scoring) => scoring.feedback),
    modalFeedback('SOLUTION', qtiHtml(solution, dialect)),
  ];
  const attributes = {
    identifier,
    title,
    label: `${publicIdOf(question.problem)} ${number}`,
    adaptive: 'false',
    timeDependent: 'false',
  };
  return {
    identifier,
    type: 'imsqti_item_xmlv2p1',
    files: [
      [
        `${identifier}.xml`,
        XML_DECLARATION + element('assessmentItem', { ...NAMESPACES, ...attributes }, children.join('\n')),
      ],
      ['style.css', QTI_STYLE],
      ...figures.files.map(([name, svg]) => [`figures/${name}`, svg] as const),
    ],
  };
}

/** The items, and a test with a section for each problem that draws one of them. */
function resources(pools: readonly Pool<Resource>[]): Resource[] {
  const sections = pools.map((pool) =>
    element(
      'assessmentSection',
      { identifier: pool.identifier, title: pool.problem.title, visible: 'false' },
      '<selection select="1"/>',
      pool.variants
        .map(({ identifier }) => element('assessmentItemRef', { identifier, href: `${identifier}.xml` }))
        .join('\n'),
    ),
  );
  const identifier = `test_${pools[0]?.identifier}`;
  const test = element(
    'assessmentTest',
    { ...NAMESPACES, identifier, title: 'Classification metrics' },
    outcome('SCORE', '0'),
    element(
      'testPart',
      { identifier: 'questions', navigationMode: 'nonlinear', submissionMode: 'individual' },
      ...sections,
    ),
    '<outcomeProcessing><setOutcomeValue identifier="SCORE"><sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>',
  );
  const items = pools.flatMap((pool) => pool.variants);
  const needs = items.map((each) => each.identifier);
  return [
    {
      identifier,
      type: 'imsqti_test_xmlv2p1',
      files: [[`${identifier}.xml`, XML_DECLARATION + test]],
      needs,
    },
    ...items,
  ];
}

export const QTI21: Target<Resource> = {
  extension: '.zip',
  write: item,
  assemble: (pools) => contentPackage('QTIv2.1 Package', '1.0.0', resources(pools)),
  notesOn: (variant) =>
    writtenIn(variant).map(
      ({ label, marks }) =>
        `${publicIdOf(variant.question.problem)} (${label}) is written: a marker must add up to ${marksPhrase(marks)} to the score.`,
    ),
  notes: say.limitsOf('QTI'),
};
