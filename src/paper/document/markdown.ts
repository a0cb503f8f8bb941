import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { memo } from '../../core/memo.js';
import { PICTURE, pictureUse } from '../../core/problem/picture-syntax.js';
import type { Pictures } from '../../core/problem/problem.js';
import { MATHS } from '../../core/question/maths-text.js';
import type { Block, Cell, Inline } from './blocks.js';
import { pictureBlock } from './pictures.js';

const mathsHere = new RegExp(MATHS.source, 'y');

function mathsRule(state: StateInline, silent: boolean): boolean {
  mathsHere.lastIndex = state.pos;
  const match = state.src[state.pos] === '$' ? mathsHere.exec(state.src) : null;
  if (!match || mathsHere.lastIndex > state.posMax) return false;
  if (!silent)
    state.push(match[1] === undefined ? 'maths' : 'display_maths', '', 0).content =
      match[1] ?? match[2] ?? '';
  state.pos = mathsHere.lastIndex;
  return true;
}

const pictureHere = new RegExp(PICTURE.source, 'y');

/** Only a picture that the problem holds. Any other stays as it was typed. */
function pictureRule(state: StateInline, silent: boolean): boolean {
  const { pictures } = state.env as { readonly pictures?: Pictures };
  pictureHere.lastIndex = state.pos;
  const match = pictures ? pictureHere.exec(state.src) : null;
  if (!pictures || !match || pictureHere.lastIndex > state.posMax) return false;
  const use = pictureUse(match);
  const file = Object.hasOwn(pictures, use.path) ? pictures[use.path] : undefined;
  if (!file) return false;
  if (!silent)
    Object.assign(state.push('picture', '', 0), {
      content: match[0],
      meta: { block: pictureBlock(use, file) },
    });
  state.pos = pictureHere.lastIndex;
  return true;
}

// A sheet is paper: it has no raw HTML, links or pictures from elsewhere. Indented text is not code.
const parser = new MarkdownIt({ html: false }).disable([
  'link',
  'image',
  'autolink',
  'reference',
  'strikethrough',
  'code',
  'lheading',
  'hr',
]);
parser.inline.ruler.before('escape', 'maths', mathsRule);
parser.inline.ruler.before('escape', 'picture', pictureRule);

/** Reads tokens up to the close of the one just taken. */
function inlinesFrom(tokens: Iterator<Token>): Inline[] {
  const inlines: Inline[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next()) {
    const { type, content, nesting } = next.value;
    if (nesting > 0)
      inlines.push({ kind: type === 'strong_open' ? 'strong' : 'emphasis', content: inlinesFrom(tokens) });
    else if (type === 'maths' || type === 'display_maths')
      inlines.push({ kind: 'maths', tex: content.trim() });
    else if (type === 'code_inline') inlines.push({ kind: 'code', text: content });
    else if (type === 'hardbreak') inlines.push({ kind: 'break' });
    else if (type === 'softbreak' || content !== '')
      inlines.push({ kind: 'text', text: type === 'softbreak' ? ' ' : content });
  }
  return inlines;
}

interface Branch {
  readonly token: Token;
  readonly children: readonly Branch[];
}

function treeFrom(tokens: Iterator<Token>): Branch[] {
  const branches: Branch[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next()) {
    branches.push({ token: next.value, children: next.value.nesting > 0 ? treeFrom(tokens) : [] });
  }
  return branches;
}

const tokensIn = (branch: Branch): readonly Token[] => branch.children[0]?.token.children ?? [];
const contentOf = (branch: Branch): Inline[] => inlinesFrom(tokensIn(branch).values());

/** A picture or `$$...$$` stands on a line of its own, so it parts the paragraph that it is in. */
function paragraphs(tokens: readonly Token[]): Block[] {
  const at = tokens.findIndex(
    ({ type, level }) => (type === 'display_maths' || type === 'picture') && level === 0,
  );
  const display = tokens[at];
  if (display) {
    return [
      ...paragraphs(tokens.slice(0, at)),
      display.type === 'picture'
        ? (display.meta as { readonly block: Block }).block
        : { kind: 'maths', tex: display.content.trim() },
      ...paragraphs(tokens.slice(at + 1)),
    ];
  }
  const content = inlinesFrom(tokens.values());
  return content.every((each) => each.kind === 'text' && each.text.trim() === '')
    ? []
    : [{ kind: 'paragraph', content }];
}

function blocksOf(branch: Branch): Block[] {
  const { token, children } = branch;
  switch (token.type) {
    case 'heading_open':
      return [{ kind: 'heading', content: contentOf(branch) }];
    case 'fence':
      return [{ kind: 'code', text: token.content.replace(/\n$/, '') }];
    case 'blockquote_open':
      return [{ kind: 'quote', blocks: children.flatMap(blocksOf) }];
    case 'bullet_list_open':
    case 'ordered_list_open': {
      const start = token.type === 'ordered_list_open' ? Number(token.attrGet('start') ?? 1) : undefined;
      return [{ kind: 'list', start, items: children.map((item) => item.children.flatMap(blocksOf)) }];
    }
    case 'table_open': {
      const [head = [], ...rows] = children
        .flatMap((section) => section.children)
        .map((row) => row.children.map((cell): Cell => ({ content: contentOf(cell) })));
      return [{ kind: 'table', head, rows, rowHeadings: head[0]?.content.length === 0 }];
    }
    default:
      return paragraphs(tokensIn(branch));
  }
}

export function parseBlocks(source: string, pictures?: Pictures): Block[] {
  return treeFrom(parser.parse(source, { pictures }).values()).flatMap(blocksOf);
}

/** For a label, where `1.` and `-` begin no list. */
export const parseInlines: (source: string) => readonly Inline[] = memo((source: string) =>
  inlinesFrom((parser.parseInline(source.trim(), {})[0]?.children ?? []).values()),
);
