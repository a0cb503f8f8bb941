import { base64 } from '@scure/base';
import { strToU8 } from 'fflate';
import type { Block } from '../document/blocks.js';
import type { PartDocument, QuestionDocument } from '../document/document.js';
import { marksPhrase, questionDocument } from '../document/question-document.js';
import { ONE, ZERO } from '../../core/number/exact.js';
import { toExactText } from '../../core/number/format.js';
import type { Part } from '../../core/question/question.js';
import { escapeXml } from '../render/escape-xml.js';
import type { HtmlDialect } from '../render/html-blocks.js';
import { LIST_ADVICE, tooManyToList, writtenOptions } from './choices.js';
import { field, fieldless, numberField, setField } from './cloze.js';
import { withoutEmoticons } from './emoticons.js';
import { Figures, keyCell, mathJaxDialect, ruledHtml } from './lms-html.js';
import {
  type PoolAnswer,
  marksOf,
  type Pool,
  scaleOf,
  type Target,
  type Variant,
  writtenIn,
} from './pool.js';
import { standAlone } from './stand-alone.js';
import * as say from './wording.js';
import { cdata, element, XML_DECLARATION } from './xml.js';
import { publicIdOf } from '../../core/problem/revisions.js';

const plain = (name: string, text: string): string => `<${name}><text>${escapeXml(text)}</text></${name}>`;

/** A text of a question, which carries its own copy of each figure. */
function htmlElement(name: string, write: (dialect: HtmlDialect) => string): string {
  const figures = new Figures('figure', '@@PLUGINFILE@@/');
  const html = withoutEmoticons(write(mathJaxDialect(figures)));
  const files = figures.files.map(([file, contents]) =>
    element(
      'file',
      { name: file, path: '/', encoding: 'base64' },
      base64.encode(typeof contents === 'string' ? strToU8(contents) : contents),
    ),
  );
  return element(name, { format: 'html' }, `<text>${cdata(html)}</text>`, ...files);
}

const blocksElement = (
  name: string,
  blocks: readonly Block[],
  blank: HtmlDialect['blank'] = keyCell,
): string => htmlElement(name, (dialect) => ruledHtml(blocks, { ...dialect, blank }));

/** A cloze question holds no essay. */
const fieldsOf = (entries: readonly PoolAnswer[] = []): PoolAnswer[] =>
  entries.filter(({ kind }) => kind !== 'written');

function clozeText(variant: Variant, { stem, parts }: QuestionDocument, base: HtmlDialect): string {
  const { question } = variant;
  const all = fieldsOf(variant.entries.flat());
  const scale = scaleOf(all);
  const dialect: HtmlDialect = {
    text: (text) => fieldless(base.text(text)),
    maths: (tex, isDisplay) => fieldless(base.maths(tex, isDisplay)),
    figure: (figure) => fieldless(base.figure(figure)),
    blank: ({ label, form }) => {
      const entry = all.find((each) => each.label === label);
      return entry ? fieldFor(entry) + (form ? ` ${dialect.text(`(${form})`)}` : '') : '';
    },
  };

  function fieldFor(entry: PoolAnswer): string {
    const weight = entry.marks.mul(scale);
    if (entry.kind === 'written') return '';
    if (entry.kind === 'number') return numberField(entry, weight, dialect.text);
    if (entry.select === 'many') return setField(entry, weight);
    const options = writtenOptions(entry, question, dialect).map(({ isRight, html, feedback }) => ({
      credit: isRight ? ONE : ZERO,
      answer: html,
      feedback,
    }));
    return field(weight, 'MULTICHOICE_V', options);
  }

  function partHtml(document: PartDocument, part: Part | undefined, entry: PoolAnswer | undefined): string {
    if (!part || !entry) return ruledHtml(say.unaskedBlocks(document), dialect);
    const { response } = document;
    const asking = say.askingBlocks(document, say.formAdvice(part, LIST_ADVICE));
    if (response.kind === 'table') return ruledHtml([...asking, response.table], dialect);
    const listed = response.kind === 'choice' && response.select === 'many' ? say.shownOf(response) : [];
    const unit = response.kind === 'number' && response.unit ? ` ${dialect.text(response.unit)}` : '';
    return `${ruledHtml([...asking, ...listed], dialect)}\n<div style="margin-bottom:1em">${fieldFor(entry)}${unit}</div>`;
  }

  const firsts = variant.entries.map((entries) => fieldsOf(entries)[0]);
  const shown = parts.slice(0, firsts.findLastIndex(Boolean) + 1);
  return [
    ruledHtml([...stem, ...say.typingAdvice(all)], dialect),
    ...shown.map((document, place) => partHtml(document, question.parts[place], firsts[place])),
  ].join('\n');
}

function cloze(variant: Variant): string {
  const document = questionDocument(variant.question, { solutions: true, withCode: false });
  const solution = document.parts.flatMap((part, place) =>
    fieldsOf(variant.entries[place]).length > 0 ? say.solvedUnderLabel(part) : [],
  );
  return element(
    'question',
    { type: 'cloze' },
    plain('name', `${publicIdOf(variant.question.problem)} ${variant.number}`),
    htmlElement('questiontext', (dialect) => clozeText(variant, document, dialect)),
    blocksElement('generalfeedback', solution),
    `<defaultgrade>${toExactText(marksOf(fieldsOf(variant.entries.flat())))}</defaultgrade>`,
  );
}

function essay({ question, number }: Variant, part: Part): string {
  const { label } = part.definition;
  const { text, solution, isDrawn } = standAlone(question, part);
  const children = [
    plain('name', `${publicIdOf(question.problem)} (${label}) ${number}`),
    blocksElement('questiontext', text, () => ''),
    blocksElement('generalfeedback', solution),
    `<defaultgrade>${toExactText(part.marks)}</defaultgrade><responseformat>editor</responseformat>`,
    isDrawn ? '<responserequired>0</responserequired><attachments>1</attachments>' : '',
    blocksElement('graderinfo', solution),
  ];
  return element('question', { type: 'essay' }, ...children);
}

/** A question, and the category that it is filed in. */
interface Filed {
  /** An id rather than a title, since Moodle cuts what looks like a tag out of a name. */
  readonly category: string;
  readonly about: string;
  /** Encoded at once, since as text a large pool takes several times the memory. */
  readonly xml: Uint8Array;
}

const lineOf = (xml: string): Uint8Array => strToU8(`${xml}\n`);

function questionsOf(variant: Variant): Filed[] {
  const { problem, parts } = variant.question;
  const essays = parts
    .filter(({ definition }) => definition.type === 'written')
    .map((part) => ({
      category: `${publicIdOf(problem)} (${part.definition.label})`,
      about: `${problem.title}: a written part, marked by hand (${marksPhrase(part.marks)})`,
      xml: lineOf(essay(variant, part)),
    }));
  const fields = fieldsOf(variant.entries.flat());
  if (fields.length === 0) return essays;
  const about = `${problem.title} (${marksPhrase(marksOf(fields))})`;
  return [{ category: publicIdOf(problem), about, xml: lineOf(cloze(variant)) }, ...essays];
}

function poolXml({ variants }: Pool<Filed[]>): Uint8Array[] {
  return (variants[0] ?? []).flatMap(({ category, about }, place) => [
    lineOf(
      element(
        'question',
        { type: 'category' },
        plain('category', `top/markscheme/${category}`),
        element('info', { format: 'html' }, `<text>${cdata(withoutEmoticons(escapeXml(about)))}</text>`),
      ),
    ),
    ...variants.flatMap((questions) => questions[place]?.xml ?? []),
  ]);
}

function assemble(pools: readonly Pool<Filed[]>[]): Uint8Array {
  const lines = [lineOf(`${XML_DECLARATION}<quiz>`), ...pools.flatMap(poolXml), lineOf('</quiz>')];
  const bytes = new Uint8Array(lines.reduce((total, { length }) => total + length, 0));
  let end = 0;
  for (const line of lines) {
    bytes.set(line, end);
    end += line.length;
  }
  return bytes;
}

function notesOn(variant: Variant): string[] {
  const id = publicIdOf(variant.question.problem);
  const fields = fieldsOf(variant.entries.flat());
  const [marks, scale] = [marksOf(fields), scaleOf(fields)];
  const reweighted =
    `${id} is worth ${marksPhrase(marks)}, but cloze weights are whole numbers, so Moodle counts ` +
    `${toExactText(marks.mul(scale))} in the same proportions. Set its maximum mark in the quiz to ${toExactText(marks)}.`;
  return [
    ...(scale.equals(ONE) ? [] : [reweighted]),
    ...writtenIn(variant).map(
      ({ label }) => `${id} (${label}) is written, so it is an essay question in a category of its own.`,
    ),
  ];
}

export const MOODLE: Target<Filed[]> = {
  extension: '.xml',
  objection: tooManyToList,
  write: questionsOf,
  assemble,
  notesOn,
  notes: [
    ...say.limitsOf('Moodle'),
    'Import it into the question bank as "Moodle XML format". Add a random question from each category to the quiz, and set its maximum mark to that in the category\'s description.',
  ],
};
