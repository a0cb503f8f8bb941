import type { PictureUse } from '../../core/problem/picture-syntax.js';
import type { PictureFile } from '../../core/problem/problem.js';
import type { Block, Picture } from './blocks.js';
import type { SheetDocument } from './document.js';

// In ems: the width of a prompt on A4, and a height that leaves room on the page for the prompt.
const LINE = 38;
const TALLEST = 26;
export const PIXELS_PER_EM = 16;

/** With no width given, it is the size that a browser would show, as far as that fits. */
export function pictureBlock({ alt, percent }: PictureUse, file: PictureFile): Picture {
  const wanted = percent ? (LINE * percent) / 100 : file.width / PIXELS_PER_EM;
  const width = Math.min(wanted, LINE, (TALLEST * file.width) / file.height);
  return { kind: 'picture', alt, file, width: Math.ceil(width * 100) / 100 };
}

export const heightOf = ({ width, file }: Picture): number => (width * file.height) / file.width;

export const dataAddress = ({ type, data }: PictureFile): string => `data:${type};base64,${data}`;

function filesIn(block: Block): PictureFile[] {
  if (block.kind === 'quote') return block.blocks.flatMap(filesIn);
  if (block.kind === 'list') return block.items.flat().flatMap(filesIn);
  return block.kind === 'picture' ? [block.file] : [];
}

/** The files of the pictures that a sheet prints. */
export function picturesOn({ questions }: Pick<SheetDocument, 'questions'>): PictureFile[] {
  return questions
    .flatMap(({ stem, parts }) => [...stem, ...parts.flatMap((part) => [...part.prompt, ...part.solution])])
    .flatMap(filesIn);
}
