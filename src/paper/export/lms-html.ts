import { base64 } from '@scure/base';
import { memo } from '../../core/memo.js';
import type { Blank, Block, Figure, Picture } from '../document/blocks.js';
import { PIXELS_PER_EM } from '../document/pictures.js';
import type { PictureFile } from '../../core/problem/problem.js';
import { escapeXml } from '../render/escape-xml.js';
import { blocksHtml, type HtmlDialect } from '../render/html-blocks.js';
import { figureSvg } from '../render/svg.js';
import type { ZippedFile } from '../render/zip.js';

const bytesOf = memo((data: string) => base64.decode(data));

/** Figures and pictures as files, since an LMS strips SVG and data out of a page. Each is kept only once. */
export class Figures {
  private readonly names = new Map<string, string>();
  private readonly pictures = new Map<string, PictureFile>();

  /** `prefix` begins every file's name, and `base` is how a page refers to the folder. */
  constructor(
    private readonly prefix: string,
    private readonly base: string,
  ) {}

  readonly image = (figure: Figure | Picture): string => {
    if (figure.kind === 'picture') {
      const { alt, file, width } = figure;
      this.pictures.set(file.name, file);
      return `<img src="${this.base}${file.name}" alt="${escapeXml(alt)}" width="${Math.ceil(width * PIXELS_PER_EM)}"/>`;
    }
    const svg = figureSvg(figure);
    const name = this.names.get(svg) ?? `${this.prefix}-${this.names.size + 1}.svg`;
    this.names.set(svg, name);
    return `<img src="${this.base}${name}" alt="${escapeXml(figure.alt)}"/>`;
  };

  get files(): ZippedFile[] {
    return [
      ...Array.from(this.names, ([svg, name]): ZippedFile => [name, svg]),
      ...Array.from(this.pictures, ([name, { data }]): ZippedFile => [name, bytesOf(data)]),
    ];
  }
}

/** For the cells of a table in a solution. */
export const keyCell = ({ key = '' }: Blank): string => `<strong>${escapeXml(key)}</strong>`;

const SYMBOLS: Readonly<Record<string, string>> = {
  '\\textbackslash{}': '\\backslash',
  '\\textasciicircum{}': '\\hat{}',
  '\\textasciitilde{}': '\\sim',
  '\\textasciigrave{}': '\\text{`}',
};

const COMMAND = /\\text(?:backslash|ascii\w+)\{\}|\\[%&#_]/;

/** MathJax prints commands inside `\text` as they stand, unless a site adds an extension, so they move outside it. */
function forMathJax(tex: string): string {
  if (!COMMAND.test(tex)) return tex;
  return tex.replace(/\\text\{(?:\\text\w+\{\}|\\.|[^{}\\])*\}/g, (group) => {
    const split = group.replace(
      new RegExp(COMMAND, 'g'),
      (command) => `}{${SYMBOLS[command] ?? command}}\\text{`,
    );
    return split === group ? group : `{${split}}`;
  });
}

/** MathJax finds no delimiter that a tag cuts in two. */
const mathJaxText = (text: string): string => escapeXml(text).replace(/\\|\$(?=\$)/g, '<span>$&</span>');

/** TeX for MathJax, which both Moodle and Canvas run. Canvas does not look for `\[`. */
export function mathJaxDialect(figures: Figures, blank: HtmlDialect['blank'] = keyCell): HtmlDialect {
  return {
    text: mathJaxText,
    maths: (tex, isDisplay) => `\\(${isDisplay ? '\\displaystyle ' : ''}${escapeXml(forMathJax(tex))}\\)`,
    figure: figures.image,
    blank,
  };
}

const RULED = {
  table: ' style="border-collapse:collapse;margin:8px 0"',
  cell: ' style="border:1px solid #888;padding:4px 10px;text-align:center"',
  // Moodle's theme sets a caption as a large, bold heading.
  caption: ' style="font-size:1em;font-weight:normal;font-style:italic;line-height:1.4"',
};

/** With the rules of its tables written in, since no style sheet goes with it. */
export function ruledHtml(blocks: readonly Block[], dialect: HtmlDialect): string {
  return blocksHtml(blocks, { rules: RULED, ...dialect });
}
