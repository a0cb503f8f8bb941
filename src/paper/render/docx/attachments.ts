import type { PictureFile } from '../../../core/problem/problem.js';
import type { Measures } from './measures.js';
import { indented, OUTLINE } from './styles.js';

export interface Relationship {
  /** The last word of its type: `styles`, `hyperlink`. */
  readonly kind: string;
  readonly target: string;
}

interface ListLevel {
  readonly format: 'decimal' | 'lowerLetter' | 'upperLetter' | 'bullet';
  readonly label: string;
  readonly left: number;
  readonly start?: number;
  readonly style?: string;
}

export const relationshipId = (index: number): string => `rId${index + 1}`;

/** What the body of one document refers to by number, gathered as the body is written. */
export class Attachments {
  readonly relationships: Relationship[] = [];
  /** By their paths from the body. */
  readonly pictures: Map<string, PictureFile> = new Map();
  private readonly lists: (readonly ListLevel[])[] = [];
  private drawings = 0;

  constructor(private readonly measures: Measures) {
    const { step } = measures;
    this.lists[OUTLINE - 1] = [
      { format: 'decimal', label: '%1.', left: step, style: 'Question' },
      { format: 'lowerLetter', label: '(%2)', left: 2 * step, style: 'Part' },
      { format: 'upperLetter', label: '%3', left: 3 * step, style: 'Option' },
    ];
  }

  relate(kind: string, target: string): string {
    const known = this.relationships.findIndex((each) => each.kind === kind && each.target === target);
    return relationshipId(known >= 0 ? known : this.relationships.push({ kind, target }) - 1);
  }

  embed(file: PictureFile): string {
    const path = `media/${file.name}`;
    this.pictures.set(path, file);
    return this.relate('image', path);
  }

  /** Each list has a definition of its own, so that none carries on from another. */
  newList(start: number | undefined, left: number): number {
    return this.lists.push([
      start === undefined
        ? { format: 'bullet', label: '•', left }
        : { format: 'decimal', label: '%1.', left, start },
    ]);
  }

  /** Word calls a file damaged if two drawings share an id. */
  newDrawing(): number {
    return ++this.drawings;
  }

  numberingXml(): string {
    const levelXml = ({ format, label, left, start = 1, style }: ListLevel, depth: number): string =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>${style ? `<w:pStyle w:val="${style}"/>` : ''}` +
      `<w:lvlText w:val="${label}"/><w:lvlJc w:val="left"/><w:pPr>${indented(left, this.measures.step)}</w:pPr>` +
      `${format === 'upperLetter' ? '<w:rPr><w:b/></w:rPr>' : ''}</w:lvl>`;
    const definitions = this.lists.map(
      (levels, index) =>
        `<w:abstractNum w:abstractNumId="${index}"><w:multiLevelType w:val="${levels.length > 1 ? 'multilevel' : 'singleLevel'}"/>${levels.map(levelXml).join('')}</w:abstractNum>`,
    );
    const uses = this.lists.map(
      (_, index) => `<w:num w:numId="${index + 1}"><w:abstractNumId w:val="${index}"/></w:num>`,
    );
    return [...definitions, ...uses].join('');
  }
}
