import { PICTURE, pictureUse } from '../problem/picture-syntax.js';
import type { Template } from '../problem/template.js';
import { inTerms } from '../problem/terms.js';
import { fill } from './fill.js';
import { MATHS, plainMaths } from './maths-text.js';
import type { Question } from './question.js';

const PICTURES = new RegExp(PICTURE.source, 'g');

/** Stands for a value while the author's own markup is taken out. */
const HOLE = '\uE000';
/** Stands on each side of code, which no course rewords. */
const CODE = '\uE001';

/** A text on one line with no markup, for the terminal and for spreadsheets. */
export function plainText(template: Template, question: Pick<Question, 'problem' | 'scope'>): string {
  const pieces = fill(template, question).filter((piece) => piece.kind !== 'display');
  const values = pieces.filter((piece) => piece.kind !== 'source').map((piece) => piece.text);
  return pieces
    .map((piece) => (piece.kind === 'source' ? piece.text.replaceAll(HOLE, '') : HOLE))
    .join('')
    .replace(PICTURES, (typed, alt: string, path: string) => {
      const use = pictureUse([typed, alt, path]);
      return question.problem.pictures?.[use.path] ? `[Picture: ${use.alt}]` : typed;
    })
    .replace(MATHS, (_, display: string | undefined, inline: string) => plainMaths(display ?? inline))
    .replace(/(?<![\w\\])(\*\*|\*|`)(?=\S)([^*`]*[^*`\s])\1/g, (_, mark: string, words: string) =>
      mark === '`' ? CODE + words + CODE : words,
    )
    .replace(/\\([$*_`#|])/g, '$1')
    .replaceAll(HOLE, () => values.shift() ?? '')
    .replace(/\s+/g, ' ')
    .split(CODE)
    .map((run, index) => (index % 2 === 0 ? inTerms(run, question.problem.conventions?.terms) : run))
    .join('')
    .trim();
}
