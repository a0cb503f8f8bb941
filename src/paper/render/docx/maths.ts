import { memo } from '../../../core/memo.js';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import { escapeXml } from '../escape-xml.js';
import { type Element, mathsTree, NOTHING } from '../maths-tree.js';

// Word's own equations (ECMA-376 Part 1, section 22.1), which its equation editor opens.

/** Word wants the combining form of an accent. */
const ACCENTS: Readonly<Record<string, string>> = {
  ˆ: '\u0302',
  '^': '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '‾': '\u0305',
  '˘': '\u0306',
  '˙': '\u0307',
  '¨': '\u0308',
  ˇ: '\u030C',
  ˊ: '\u0301',
  '´': '\u0301',
  ˋ: '\u0300',
  '`': '\u0300',
  '→': '\u20D7',
};
const LARGE_OPERATOR = /^[∑∏∐∫∬∭∮⋃⋂⋁⋀]$/;
const ENDS_A_TERM = /^[+−=≈<>≤≥≠,;]$/;
const SCRIPTED = ['msub', 'msup', 'msubsup', 'munder', 'mover', 'munderover'];

class UnsupportedInWord extends Error {}

const tag = (name: string, ...inner: readonly string[]): string => `<m:${name}>${inner.join('')}</m:${name}>`;
const set = (name: string, value: string | number): string =>
  `<m:${name} m:val="${escapeXml(String(value))}"/>`;
/** A structure and its settings: `m:f` has `m:fPr`. */
const structure = (name: string, settings: string, ...inner: readonly string[]): string =>
  tag(name, settings && tag(`${name}Pr`, settings), ...inner);

const MATHS_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>';

function run(text: string, kind: 'maths' | 'words'): string {
  const settings = kind === 'words' ? tag('rPr', '<m:nor/>') : '';
  // LibreOffice puts words between straight quotation marks, and reads whatever follows one as a formula.
  const inert = text.replaceAll('"', '”').replace(/\\$/, '\\\u200B');
  return text && tag('r', settings, MATHS_FONT, `<m:t xml:space="preserve">${escapeXml(inert)}</m:t>`);
}

/** LibreOffice prints a backslash before a brace that is among words, so a brace is set as maths. */
function words(text: string): string {
  // It also takes an opening brace at the end of a slot for an empty slot.
  return text
    .replace(/\{$/, '{\u200B')
    .split(/([{}])/)
    .map((piece, index) => run(piece, index % 2 === 1 ? 'maths' : 'words'))
    .join('');
}

/** LibreOffice reads a run of maths as its own formula language, in which these would be commands. As words, they are safe. */
const symbol = (text: string): string =>
  /[()[\]{}|‖%#&"\\^_`~]/.test(text) ? words(text) : run(text, 'maths');

/** LibreOffice marks a sign as an error if it lacks a term on either side, as when a line begins with `=`. */
const NO_TERM = run('\u200B', 'words');

const isSign = (element: Element | undefined): boolean =>
  element?.tag === 'mo' && /^[^\p{L}()[\]{}|′\u2061-\u2064]/u.test(element.text);
const isFence = (element: Element | undefined): boolean =>
  element?.attributes.includes('fence="true"') ?? false;
const isBracketed = ({ children }: Element): boolean =>
  children.length > 1 && isFence(children[0]) && isFence(children.at(-1));
const isBoxed = ({ attributes }: Element): boolean => attributes.includes('border:');

/** A row's terms, with those of the plain rows inside it. */
function termsOf(elements: readonly Element[]): Element[] {
  return elements.flatMap((each) =>
    ['math', 'mrow', 'mstyle', 'mpadded'].includes(each.tag) && !isBracketed(each) && !isBoxed(each)
      ? termsOf(each.children)
      : [each],
  );
}

function limitsOf({ tag: kind, children: [, first, second] }: Element): readonly (Element | undefined)[] {
  return kind === 'msup' || kind === 'mover' ? [undefined, first] : [first, second];
}

function largeOperator(element: Element, sign: string, body: readonly Element[]): string {
  const [below, above] = limitsOf(element);
  const settings =
    set('chr', sign) +
    set('limLoc', /under|over/.test(element.tag) ? 'undOvr' : 'subSup') +
    set('subHide', below ? 0 : 1) +
    set('supHide', above ? 0 : 1);
  return structure('nary', settings, slot('sub', below), slot('sup', above), tag('e', row(body) || NO_TERM));
}

function row(elements: readonly Element[]): string {
  const terms = termsOf(elements);
  let xml = '';
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] ?? NOTHING;
    const { text } = (SCRIPTED.includes(term.tag) ? term.children[0] : term) ?? NOTHING;
    if (LARGE_OPERATOR.test(text)) {
      // In Word a sum holds what it sums, which in TeX merely follows it.
      const end = terms.findIndex((each, at) => at > index + 1 && ENDS_A_TERM.test(each.text));
      const body = terms.slice(index + 1, end < 0 ? undefined : end);
      xml += largeOperator(term, text, body);
      index += body.length;
    } else {
      const lacksLeft = isSign(term) && text !== '−' && (index === 0 || isSign(terms[index - 1]));
      const lacksRight = isSign(term) && index === terms.length - 1;
      xml += (lacksLeft ? NO_TERM : '') + write(term) + (lacksRight ? NO_TERM : '');
    }
  }
  return xml;
}

/** Word shows a dotted box in a slot that is left empty, unless the slot is hidden. */
const slot = (name: string, element: Element | undefined): string =>
  tag(name, element ? row([element]) || NO_TERM : '');

function bracketed({ children }: Element): string {
  const settings = set('begChr', children[0]?.text ?? '') + set('endChr', children.at(-1)?.text ?? '');
  return structure('d', settings, tag('e', row(children.slice(1, -1)) || NO_TERM));
}

function matrix({ children: rows }: Element): string {
  const longest = rows.reduce(
    (most, { children }) => (children.length > most.length ? children : most),
    [NOTHING],
  );
  const columns = longest.map(({ attributes }) =>
    structure('mc', set('count', 1) + set('mcJc', /tml-(left|right)/.exec(attributes)?.[1] ?? 'center')),
  );
  const body = rows.map(({ children }) =>
    tag('mr', ...longest.map((_, column) => slot('e', children[column] ?? NOTHING))),
  );
  return structure('m', set('plcHide', 1) + tag('mcs', ...columns), ...body);
}

function stacked({ tag: kind, children: [base = NOTHING, mark = NOTHING] }: Element): string {
  const isOver = kind === 'mover';
  const accent = isOver && ACCENTS[mark.text];
  if (accent) return structure('acc', set('chr', accent), slot('e', base));
  if (!/^[⏞⏟]$/.test(mark.text)) return tag(isOver ? 'limUpp' : 'limLow', slot('e', base), slot('lim', mark));
  const settings =
    set('chr', mark.text) + set('pos', isOver ? 'top' : 'bot') + set('vertJc', isOver ? 'bot' : 'top');
  return structure('groupChr', settings, slot('e', base));
}

function enclosed({ attributes, children }: Element): string {
  const notation = /notation="(\w+)"/.exec(attributes)?.[1];
  const inner = tag('e', row(children));
  if (notation === 'top' || notation === 'bottom')
    return structure('bar', set('pos', notation.slice(0, 3)), inner);
  if (notation !== 'updiagonalstrike') throw new UnsupportedInWord();
  const sides = ['Top', 'Bot', 'Left', 'Right'].map((side) => set(`hide${side}`, 1));
  return structure('borderBox', sides.join('') + set('strikeBLTR', 1), inner);
}

function space({ attributes }: Element): string {
  const ems = Number(/width="([\d.]+)em"/.exec(attributes)?.[1] ?? 0);
  return run(ems >= 1 ? '\u2003'.repeat(Math.min(8, ems)) : ems > 0 ? '\u2009' : '', 'words');
}

function write(element: Element): string {
  const { attributes, children, text } = element;
  const part = (name: string, index: number): string => slot(name, children[index] ?? NOTHING);
  switch (element.tag) {
    case 'mn':
      // Word would space a comma between thousands as it does one in a list.
      return run(text, /^[\d.]+$/.test(text) ? 'maths' : 'words');
    case 'mi':
      return /^.$/su.test(text) && !attributes.includes('"normal"') ? symbol(text) : words(text);
    case 'mo':
      return /^\p{L}{2,}$/u.test(text)
        ? run(` ${text} `, 'words')
        : symbol(text.replace(/[\u2061-\u2064]/, ''));
    case 'mtext':
      return children.length > 0 ? row(children) : words(text);
    case 'mspace':
      return space(element);
    case 'mfrac':
      return structure(
        'f',
        attributes.includes('linethickness="0') ? set('type', 'noBar') : '',
        part('num', 0),
        part('den', 1),
      );
    case 'msqrt':
      return structure('rad', set('degHide', 1), tag('deg'), tag('e', row(children) || NO_TERM));
    case 'mroot':
      return tag('rad', part('deg', 1), part('e', 0));
    case 'msub':
      return tag('sSub', part('e', 0), part('sub', 1));
    case 'msup':
      // A prime is raised already.
      if (termsOf(children.slice(1)).every((term) => term.text === '′')) return row(children);
      return tag('sSup', part('e', 0), part('sup', 1));
    case 'msubsup':
      return tag('sSubSup', part('e', 0), part('sub', 1), part('sup', 2));
    case 'munderover':
      return tag('limUpp', tag('e', tag('limLow', part('e', 0), part('lim', 1))), part('lim', 2));
    case 'mover':
    case 'munder':
      return stacked(element);
    case 'menclose':
      return enclosed(element);
    case 'mphantom':
      return structure('phant', set('show', 0), tag('e', row(children)));
    case 'mtable':
      return matrix(element);
    case 'mtd':
      return row(children);
    case 'math':
    case 'mrow':
    case 'mstyle':
    case 'mpadded':
      return isBoxed(element) ? tag('borderBox', tag('e', row(children))) : bracketed(element);
    default:
      throw new UnsupportedInWord();
  }
}

function converted(tex: string, isDisplay: boolean): string {
  try {
    return tag('oMath', row([mathsTree(tex, isDisplay)]) || NO_TERM);
  } catch (error) {
    if (!(error instanceof UnsupportedInWord)) throw error;
    throw new InputError(`the TeX ${quoted(tex)} cannot be set in Word; write it with plainer commands`);
  }
}

const inSentence = memo((tex: string) => converted(tex, false));
const displayed = memo((tex: string) => converted(tex, true));

export const equation = (tex: string, isDisplay: boolean): string =>
  (isDisplay ? displayed : inSentence)(tex);

/** On a line of its own, with fractions at full size. */
export const displayEquation = (tex: string, side: 'left' | 'center'): string =>
  structure('oMathPara', set('jc', side), equation(tex, true));
