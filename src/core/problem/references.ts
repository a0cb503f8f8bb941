import type { Template, TemplateNode } from './template.js';

/** "(b)", but not "f(b)"; or "part b", where a lone "a" must not be the article. */
const REFERENCE =
  /(?<=(?<![\w)\]])\()[a-z](?=\))|(?<=\b[Pp]arts? (?:[a-z](?:,|,? and|,? or| to) )*)(?:[b-z]\b|a(?=[,.;:?)]|$| (?:and|or|to)\b))/;
/** Signs of maths are matched too, to know when a letter is inside it. Escapes and code are only stepped over. */
const TOKEN = new RegExp(`\\\\text\\{[^{}]*\\}|\\\\.|\`[^\`]*\`|\\$\\$?|${REFERENCE.source}`, 'g');

function withLetters(template: Template, letterFor: (letter: string) => string): Template {
  let isInMaths = false;
  function swapped(token: string): string {
    if (token.startsWith('\\text')) return token.replace(new RegExp(REFERENCE, 'g'), letterFor);
    if (token.startsWith('$')) isInMaths = !isInMaths;
    return isInMaths || !/^[a-z]$/.test(token) ? token : letterFor(token);
  }
  function changed(node: TemplateNode): TemplateNode {
    if (node.kind === 'source') return { ...node, text: node.text.replace(TOKEN, swapped) };
    return 'body' in node
      ? { ...node, body: node.body.map(changed), otherwise: node.otherwise.map(changed) }
      : node;
  }
  return { ...template, nodes: template.nodes.map(changed) };
}

export const relettered = (template: Template, letters: ReadonlyMap<string, string | undefined>): Template =>
  withLetters(template, (letter) => letters.get(letter) ?? letter);

/** The parts that a text speaks of. */
export function lettersIn(template: Template): string[] {
  const letters: string[] = [];
  withLetters(template, (letter) => {
    letters.push(letter);
    return letter;
  });
  return letters;
}

/** For a prompt that no longer follows from the part before it. */
export function withoutHence(prompt: Template): Template {
  const [first, ...rest] = prompt.nodes;
  if (first?.kind !== 'source') return prompt;
  const text = first.text.replace(/^Hence(?:,? or otherwise)?,?\s+(\S)/, (_, next: string) =>
    next.toUpperCase(),
  );
  return { ...prompt, nodes: [{ ...first, text }, ...rest] };
}
