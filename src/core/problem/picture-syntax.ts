/** `![alternative text](file.png)`, which `{width=50%}` may follow. Either half may hold a pair of its own brackets. */
export const PICTURE: RegExp =
  /!\[((?:\\.|[^[\]\\]|\[[^[\]]*\]){0,2000})\]\(((?:[^()\n]|\([^()\n]*\)){0,2000})\)(?:\{ ?width ?= ?([^{}\n]{1,20})\})?/;

export interface PictureUse {
  readonly alt: string;
  /** From the problem's folder, with `/` between folders. */
  readonly path: string;
  /** In per cent of a line of text. It is NaN if it was given in any other way. */
  readonly percent?: number;
}

/** Reads a match of `PICTURE`. Editors write a space in a path as `%20`, or put the path in `<>`; a title is dropped. */
export function pictureUse([, alt = '', target = '', width]: readonly (string | undefined)[]): PictureUse {
  const path = target
    .trim()
    .replace(/\s"[^"]*"$/, '')
    .trim()
    .replace(/^<(.*)>$/, '$1')
    .replaceAll('%20', ' ')
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)+/, '');
  const percent = width === undefined ? undefined : Number(/^"?(100|[1-9]\d?) ?%"? ?$/.exec(width)?.[1]);
  return {
    alt: alt
      .replace(/\\([^\w\s]|_)/g, '$1')
      .replace(/\s+/g, ' ')
      .trim(),
    path,
    percent,
  };
}

/** An escaped character, a fence and a span of code come first, since what they hold is only text. */
const CODE_OR_PICTURE = new RegExp(
  `\\\\.|~~~[^]*?~~~|\`\`\`[^]*?\`\`\`|\`\`[^\\n]*?\`\`|\`[^\`]*\`|${PICTURE.source}`,
  'g',
);

/** Each picture in a text, with its offset there. */
export function picturesIn(text: string): (PictureUse & { readonly at: number })[] {
  if (!text.includes('![')) return [];
  return [...text.matchAll(CODE_OR_PICTURE)]
    .filter(([found]) => found.startsWith('!'))
    .map((match) => ({ ...pictureUse(match), at: match.index }));
}
