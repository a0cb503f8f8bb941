import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { type Element, mathsTree, NOTHING } from './maths-tree.js';

// Typst's maths is written from the MathML that a browser is given, so that the two cannot disagree. Every
// character of the author's becomes an escape, a digit or part of a string: none of it can be code.

const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
const symbols = (text: string): string => text.replace(/./gsu, escaped);
const string = (text: string): string => `"${text.replace(/[^\w ]/gu, escaped)}"`;

const ACCENTS: Readonly<Record<string, string>> = {
  ˆ: 'hat',
  '‾': 'macron',
  '~': 'tilde',
  '˜': 'tilde',
  '˙': 'dot',
  '¨': 'dot.double',
  ˇ: 'caron',
  '˘': 'breve',
  ˊ: 'acute',
  '´': 'acute',
  ˋ: 'grave',
  '`': 'grave',
  '→': 'arrow',
  '⏞': 'overbrace',
  '⏟': 'underbrace',
};
const ENCLOSURES: Readonly<Record<string, string>> = {
  top: 'overline',
  bottom: 'underline',
  updiagonalstrike: 'cancel',
};

class UnsupportedInTypst extends Error {}

function operator({ text, attributes }: Element): string {
  if (text === '' || /^[\u2061-\u2064]$/.test(text)) return '';
  if (/^\p{L}{2,}$/u.test(text)) return `class("binary",${string(text)})`;
  if (attributes.includes('lspace="0.2')) return `class("relation",${symbols(text)})`;
  if (attributes.includes('lspace="0em"')) return `class("normal",${symbols(text)})`;
  return text === '−' && attributes.includes('prefix') ? `class("unary",${symbols(text)})` : symbols(text);
}

function row({ children, attributes }: Element): string {
  if (children.length === 0) {
    const kern = /margin-left:(-\d+(?:\.\d+)?em)/.exec(attributes)?.[1];
    return kern ? `#h(${kern});` : '""';
  }
  const inner = children.map(write).join('');
  if (attributes.includes('border:')) return `#box(stroke:.5pt,inset:3pt,baseline:3pt,$${inner}$);`;
  const isStretched = /fence="true"(?!.*stretchy="false")/.test(children[0]?.attributes ?? '');
  if (!isStretched) return inner;
  // The invisible ends of `\left.` and `\right.` keep Typst from stretching whatever is beside them.
  return `lr(${children.map((child) => write(child) || '""').join('')})`;
}

function table({ children }: Element): string {
  const rows = children.map((each) => each.children);
  const [first, second] = rows[0]?.map((cell) => /tml-(left|right)/.exec(cell.attributes)?.[1]) ?? [];
  if (first === 'right' && second === 'left')
    return `mat(delim:#none,row-gap:#.6em,${rows.map((cells) => `display(${cells.map(argument).join('&')})`).join(';')})`;
  const ruled = (cells: readonly (Element | undefined)[], side: string): string =>
    cells
      .slice(0, -1)
      .map((cell, index) => (cell?.attributes.includes(`border-${side}`) ? `${index + 1},` : ''))
      .join('');
  const firsts = rows.map((cells) => cells[0]);
  const rules = `augment:#(vline:(${ruled(rows[0] ?? [], 'right')}),hline:(${ruled(firsts, 'bottom')}))`;
  const body = rows.map((cells) => cells.map(argument).join(',')).join(';');
  return `mat(delim:#none,column-gap:#1em,align:#${first ?? 'center'},${rules},${body})`;
}

const argument = (element: Element = NOTHING): string => write(element) || '""';

function write(element: Element): string {
  const { tag, attributes, children, text } = element;
  const part = (index: number): string => argument(children[index]);
  switch (tag) {
    case 'mn':
      return text.replace(/[^\d.]|(?<!\d)\.|\.(?!\d)/gu, (other) => `class("normal",${escaped(other)})`);
    case 'mi':
      return /^.$/su.test(text) && !attributes.includes('"normal"')
        ? symbols(text)
        : `upright(${symbols(text) || '""'})`;
    case 'mo':
      return operator(element);
    case 'mtext':
      return children.length > 0 ? row(element) : string(text.replaceAll('\u00A0', ' '));
    case 'mspace': {
      const width = /width="(\d+(?:\.\d+)?(?:em|pt))"/.exec(attributes)?.[1];
      return width ? `#h(${width});` : '';
    }
    case 'mfrac':
      return attributes.includes('linethickness="0')
        ? `vec(delim:#none,${part(0)},${part(1)})`
        : `frac(${part(0)},${part(1)})`;
    case 'msqrt':
      return `sqrt(${row(element)})`;
    case 'mroot':
      return `root(${part(1)},${part(0)})`;
    case 'msub':
      return `attach(${part(0)},br:${part(1)})`;
    case 'msup':
      return children[1]?.text.startsWith('′') ? part(0) + part(1) : `attach(${part(0)},tr:${part(1)})`;
    case 'msubsup':
      return `attach(${part(0)},br:${part(1)},tr:${part(2)})`;
    case 'munderover':
      return `attach(limits(${part(0)}),b:${part(1)},t:${part(2)})`;
    case 'mover':
    case 'munder': {
      const accent = ACCENTS[children[1]?.text ?? ''];
      if (accent && (tag === 'mover' || accent === 'underbrace')) return `${accent}(${part(0)})`;
      return `attach(limits(${part(0)}),${tag === 'mover' ? 't' : 'b'}:${part(1)})`;
    }
    case 'menclose': {
      const enclosure = ENCLOSURES[/notation="(\w+)"/.exec(attributes)?.[1] ?? ''];
      if (!enclosure) throw new UnsupportedInTypst();
      return `${enclosure}(${row(element)})`;
    }
    case 'mstyle': {
      const style = /displaystyle="(\w+)"/.exec(attributes)?.[1];
      return style ? `${style === 'true' ? 'display' : 'inline'}(${row(element)})` : row(element);
    }
    case 'mphantom':
      return `#hide($${row(element)}$);`;
    case 'mtable':
      return table(element);
    case 'math':
    case 'mrow':
    case 'mpadded':
    case 'mtd':
      return row(element);
    default:
      throw new UnsupportedInTypst();
  }
}

/** TeX as the source of a Typst equation. */
export function typstMaths(tex: string, isDisplay: boolean): string {
  try {
    return write(mathsTree(tex, isDisplay));
  } catch (error) {
    if (!(error instanceof UnsupportedInTypst)) throw error;
    throw new InputError(`the TeX ${quoted(tex)} cannot be set in a PDF; write it with plainer commands`);
  }
}
