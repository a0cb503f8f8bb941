import Handlebars from 'handlebars';

// Handlebars' own compiled code calls a helper for each {{#if}}, and guards each name against a hostile layout. The
// bundled layouts need neither, so each becomes plain concatenation. What that gains is in docs/speed.md.

type Statement =
  | hbs.AST.ContentStatement
  | hbs.AST.CommentStatement
  | hbs.AST.MustacheStatement
  | hbs.AST.BlockStatement
  | hbs.AST.PartialStatement;

/** What the code of every layout needs in scope. As in Handlebars, an empty list is false. */
export const LAYOUT_HELPERS = `const holds = (value) => (Array.isArray(value) ? value.length > 0 : value);
const each = (items, write) => items.reduce((text, item) => text + write(item), '');`;

function unknown({ type, loc }: hbs.AST.Node): never {
  throw new Error(`line ${loc.start.line} of a layout has a ${type} that build/layout-code.ts cannot write`);
}

/** `student.name` is `it?.["student"]?.["name"]`, where `it` is the view, or the item of an `{{#each}}`. */
function valueOf(node: hbs.AST.Node): string {
  const { data, depth, parts } = node as hbs.AST.PathExpression;
  if (node.type !== 'PathExpression' || depth > 0 || (data && parts[0] !== 'root')) return unknown(node);
  const names = data ? parts.slice(1) : parts;
  return (data ? 'view' : 'it') + names.map((name) => `?.[${JSON.stringify(name)}]`).join('');
}

/**
 * The source of a function that gives what Handlebars would, for a layout of names, partials, `#if`, `#unless` and
 * `#each`. `escape` is the source of the function that escapes a `{{name}}`, if any should.
 */
export function layoutCode(layout: string, escape: string = ''): string {
  function blockCode(block: hbs.AST.BlockStatement): string {
    const value = valueOf(block.params[0] ?? block);
    const [yes, no] = [textCode(block.program), textCode(block.inverse)];
    const helper = block.hash || block.program.blockParams ? undefined : block.path.original;
    if (helper === 'if') return `(holds(${value}) ? ${yes} : ${no})`;
    if (helper === 'unless') return `(holds(${value}) ? ${no} : ${yes})`;
    return helper === 'each' ? `(holds(${value}) ? each(${value}, (it) => ${yes}) : ${no})` : unknown(block);
  }

  function statementCode(node: Statement): string {
    if (node.type === 'ContentStatement') return JSON.stringify(node.value);
    if (node.type === 'CommentStatement') return "''";
    if (node.type === 'BlockStatement') return blockCode(node);
    if (node.params.length > 0 || node.hash) return unknown(node);
    if (node.type === 'MustacheStatement')
      return `${node.escaped ? escape : ''}(${valueOf(node.path)} ?? '')`;
    if (node.type !== 'PartialStatement' || node.name.type !== 'PathExpression') return unknown(node);
    return `${JSON.stringify(node.indent ?? '')} + options.partials[${JSON.stringify(node.name.original)}](it)`;
  }

  function textCode(program: hbs.AST.Program | undefined): string {
    return ["''", ...((program?.body ?? []) as Statement[]).map(statementCode)].join(' + ');
  }

  return `(view, options) => { const it = view; return ${textCode(Handlebars.parse(layout))}; }`;
}
