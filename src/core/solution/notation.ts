import { branchTaken } from '../working/step.js';
import type { Label, Operation, Working } from '../working/working.js';

/** How tightly a piece of writing holds together; a looser one needs brackets inside a tighter. */
const SUM = 1;
const PRODUCT = 2;
const QUOTIENT = 3;
const POWER = 4;
const ATOM = 5;

interface BoundLabel extends Label {
  readonly binding: number;
}

/** Writes a node that is not to be opened up, as its name or as its value; undefined opens it. */
type WriteLeaf = (node: Working) => Label | undefined;

/** A written number: `0.5`, `-3` or `2/3`. */
export function numeral(text: string): Label {
  return { text, tex: text.includes('/') ? text.replace(/(\d+)\/(\d+)/, '\\tfrac{$1}{$2}') : text };
}

function bracketed(piece: BoundLabel, needed: number): Label {
  if (piece.binding >= needed) return piece;
  const isTall = piece.tex.includes('frac');
  return { text: `(${piece.text})`, tex: isTall ? `\\left(${piece.tex}\\right)` : `(${piece.tex})` };
}

function separated(pieces: readonly Label[], text: string, tex: string, binding: number = SUM): BoundLabel {
  const whole = { text: '', tex: '', binding };
  pieces.forEach((piece, index) => {
    whole.text += index === 0 ? piece.text : text + piece.text;
    whole.tex += index === 0 ? piece.tex : tex + piece.tex;
  });
  return whole;
}

const BLANK: BoundLabel = { text: '', tex: '', binding: ATOM };

function writeOperation(node: Operation, pieces: readonly BoundLabel[]): BoundLabel {
  const a = pieces[0] ?? BLANK;
  const b = pieces[1] ?? BLANK;
  const { name } = node.operator;
  const call = (tex: string): BoundLabel => ({
    text: `${name}(${separated(pieces, ', ', '').text})`,
    tex,
    binding: ATOM,
  });
  const signed = (piece: BoundLabel): Label => bracketed(piece, piece.text.startsWith('-') ? ATOM : SUM);
  switch (name) {
    case 'add':
      return separated([a, ...pieces.slice(1).map(signed)], ' + ', ' + ', SUM);
    case 'subtract':
      return separated([a, bracketed(b, PRODUCT)], ' − ', ' - ', SUM);
    case 'multiply': {
      const factors = pieces.map((piece) => bracketed(piece, PRODUCT));
      return separated(factors, ' × ', ' \\times ', PRODUCT);
    }
    case 'divide': {
      const text = `${bracketed(a, a.binding === QUOTIENT ? ATOM : PRODUCT).text} / ${bracketed(b, POWER).text}`;
      return { text, tex: `\\frac{${a.tex}}{${b.tex}}`, binding: QUOTIENT };
    }
    case 'power': {
      const base = bracketed(a, ATOM);
      return {
        text: `${base.text}^${bracketed(b, ATOM).text}`,
        tex: `${base.tex}^{${b.tex}}`,
        binding: POWER,
      };
    }
    case 'negate':
      return { text: `-${bracketed(a, PRODUCT).text}`, tex: `-${bracketed(a, PRODUCT).tex}`, binding: SUM };
    case 'sqrt':
      return call(`\\sqrt{${a.tex}}`);
    case 'log2':
      return call(`\\log_2(${a.tex})`);
    case 'abs':
      return call(`\\left|${a.tex}\\right|`);
    case 'floor':
      return call(`\\left\\lfloor ${a.tex} \\right\\rfloor`);
    case 'ceil':
      return call(`\\left\\lceil ${a.tex} \\right\\rceil`);
    case 'function':
      return { ...(node.operator.written?.(...pieces) ?? BLANK), binding: ATOM };
    case 'min':
    case 'max':
    case 'round':
    case 'if':
    case 'lookup':
      return call(`\\operatorname{${name}}\\left(${separated(pieces, '', ', ').tex}\\right)`);
  }
}

/** The working on one line, as text and as TeX. */
export function write(node: Working, writeLeaf: WriteLeaf): Label {
  function visit(current: Working): BoundLabel {
    const leaf = writeLeaf(current);
    if (leaf) {
      const binding = leaf.text.startsWith('-') ? SUM : /^\d+\/\d+$/.test(leaf.text) ? QUOTIENT : ATOM;
      return { ...leaf, binding };
    }
    if (current.kind === 'step') return visit(current.body);
    if (current.kind !== 'operation') return { text: '?', tex: '?', binding: ATOM };
    if (current.operator.name === 'if') return visit(branchTaken(current.operands));
    return writeOperation(current, current.operands.map(visit));
  }
  const { text, tex } = visit(node);
  return { text, tex };
}
