import { type Measures, typeSize } from './measures.js';

interface Style {
  /** Word knows its own styles by name, and a department's template restyles those that it shares with us. */
  readonly name: string;
  readonly isOwn?: true;
  readonly basedOn?: string;
  readonly next?: string;
  /** Each is XML, in the order that the schema demands. */
  readonly paragraph?: string;
  readonly run?: string;
}

/** Questions, parts and options are the three levels of this list. */
export const OUTLINE = 1;

export const numbered = (list: number, level: number): string =>
  `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;

export const indented = (left: number, hanging: number = 0): string =>
  `<w:ind w:left="${left}" w:hanging="${hanging}"/>`;

const rule = (side: string, eighths: number, space: number, colour: string = 'auto'): string =>
  `<w:${side} w:val="single" w:sz="${eighths}" w:space="${space}" w:color="${colour}"/>`;
const borders = (...rules: readonly string[]): string => `<w:pBdr>${rules.join('')}</w:pBdr>`;
const tab = (kind: string, at: number, leader: string = 'none'): string =>
  `<w:tab w:val="${kind}" w:leader="${leader}" w:pos="${Math.round(at)}"/>`;
const tabs = (...stops: readonly string[]): string => `<w:tabs>${stops.join('')}</w:tabs>`;

const KEEP = '<w:keepNext/>';
const CENTRED = '<w:jc w:val="center"/>';
const BOLD = '<w:b/><w:bCs/>';
const ITALIC = '<w:i/><w:iCs/>';
const FIXED = '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/>';
const GREY = '8C8C8C';
const BOX = ['top', 'left', 'bottom', 'right'];

export type StyleId =
  | 'Normal'
  | 'BodyText'
  | 'Title'
  | 'Subtitle'
  | 'Heading1'
  | 'Heading2'
  | 'Caption'
  | 'Quote'
  | 'Footer'
  | 'Details'
  | 'Candidate'
  | 'Question'
  | 'QuestionText'
  | 'Part'
  | 'PartText'
  | 'Option'
  | 'Marks'
  | 'WorkingSpace'
  | 'WritingLine'
  | 'AnswerLine'
  | 'Solution'
  | 'Working'
  | 'Total'
  | 'EndOfPaper'
  | 'Equation'
  | 'Code'
  | 'Figure'
  | 'TableText'
  | 'TableHeading'
  | 'CellName'
  | 'AfterTable';

function paragraphStyles({ em, step, line }: Measures): Readonly<Record<StyleId, Style>> {
  const spaced = (before: number, after: number): string =>
    `<w:spacing w:before="${Math.round(before * em)}" w:after="${Math.round(after * em)}"/>`;
  const exactly = (height: number): string =>
    `<w:spacing w:before="0" w:after="0" w:line="${Math.round(height * em)}" w:lineRule="exact"/>`;
  const sized = (ems: number): string => typeSize(ems * em);
  const own = (name: string, basedOn: StyleId, paragraph: string, run?: string): Style => ({
    name,
    isOwn: true,
    basedOn,
    paragraph,
    run,
  });
  const words = (name: string, paragraph: string, run?: string): Style => ({
    name,
    basedOn: 'Normal',
    paragraph,
    run,
  });
  const toRight = tabs(tab('right', line));
  return {
    Normal: { name: 'Normal' },
    BodyText: words('Body Text', spaced(0, 0.55)),
    Title: words('Title', KEEP + spaced(0, 0.4) + CENTRED, BOLD + sized(1.6)),
    Subtitle: words('Subtitle', KEEP + spaced(0, 0.4) + CENTRED, sized(1.1)),
    Heading1: words('heading 1', `${KEEP}${spaced(1.4, 0.5)}<w:outlineLvl w:val="0"/>`, BOLD + sized(1.1)),
    Heading2: words('heading 2', `${KEEP}${spaced(0.6, 0.4)}<w:outlineLvl w:val="1"/>`, BOLD),
    Caption: words('caption', KEEP + spaced(0.2, 0.3) + CENTRED, ITALIC + sized(0.92)),
    Quote: words('Quote', borders(rule('left', 12, 8)) + spaced(0, 0.55)),
    Footer: words('footer', toRight, sized(0.82)),
    Details: own(
      'Paper Details',
      'Normal',
      borders(rule('top', 12, 5), rule('bottom', 4, 5)) + toRight + spaced(0.6, 0.9),
    ),
    Candidate: own('Candidate', 'Normal', spaced(0.7, 0.7)),
    Question: { ...own('Question', 'Heading1', numbered(OUTLINE, 0)), next: 'QuestionText' },
    QuestionText: own('Question Text', 'BodyText', indented(step)),
    Part: { ...own('Part', 'BodyText', numbered(OUTLINE, 1) + spaced(1, 0.55)), next: 'PartText' },
    PartText: own('Part Text', 'BodyText', indented(2 * step)),
    Option: own('Option', 'BodyText', numbered(OUTLINE, 2) + spaced(0, 0.35)),
    Marks: own('Marks', 'PartText', toRight),
    WorkingSpace: own('Working Space', 'PartText', exactly(1.9)),
    WritingLine: own('Writing Line', 'PartText', tabs(tab('right', line, 'dot')) + exactly(2)),
    AnswerLine: own(
      'Answer Line',
      'PartText',
      tabs(tab('right', line - 14.5 * em), tab('left', line - 5 * em, 'dot')) + spaced(0.8, 0.55),
    ),
    Solution: {
      ...own('Solution', 'PartText', borders(rule('left', 18, 8, GREY)) + spaced(0, 0.45), sized(0.95)),
    },
    Working: own('Working', 'Solution', '<w:keepLines/>'),
    Total: own('Question Total', 'Normal', borders(rule('bottom', 4, 6, GREY)) + toRight + spaced(1, 0.55)),
    EndOfPaper: own('End of Paper', 'Normal', spaced(1, 0) + CENTRED, '<w:caps/>'),
    Equation: own('Equation', 'BodyText', CENTRED),
    Code: own(
      'Code',
      'Normal',
      `<w:keepLines/>${borders(...BOX.map((side) => rule(side, 4, 4)))}${spaced(0.4, 0.9)}`,
      `${FIXED}<w:noProof/>${sized(0.82)}`,
    ),
    Figure: own('Figure', 'BodyText', CENTRED),
    TableText: own('Table Text', 'Normal', spaced(0.2, 0.2) + CENTRED),
    TableHeading: own('Table Heading', 'TableText', '', BOLD),
    CellName: own('Cell Name', 'Normal', '', sized(0.7)),
    AfterTable: own('After Table', 'Normal', exactly(0.8)),
  };
}

const CHARACTER_STYLES = {
  Strong: { name: 'Strong', run: BOLD },
  Emphasis: { name: 'Emphasis', run: ITALIC },
  Hyperlink: { name: 'Hyperlink', run: '<w:color w:val="0B4F9E"/><w:u w:val="single"/>' },
  InlineCode: { name: 'Inline Code', isOwn: true, run: `${FIXED}<w:noProof/>` },
} as const satisfies Record<string, Style>;

export type CharacterStyleId = keyof typeof CHARACTER_STYLES;

function styleXml(type: string, id: string, { name, isOwn, basedOn, next, paragraph, run }: Style): string {
  return (
    `<w:style w:type="${type}"${id === 'Normal' ? ' w:default="1"' : ''}${isOwn ? ' w:customStyle="1"' : ''} w:styleId="${id}">` +
    `<w:name w:val="${name}"/>${basedOn ? `<w:basedOn w:val="${basedOn}"/>` : ''}${next ? `<w:next w:val="${next}"/>` : ''}` +
    `<w:qFormat/>${paragraph ? `<w:pPr>${paragraph}</w:pPr>` : ''}${run ? `<w:rPr>${run}</w:rPr>` : ''}</w:style>`
  );
}

const TABLE_GRID =
  '<w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/><w:tblPr>' +
  `<w:tblBorders>${[...BOX, 'insideH', 'insideV'].map((side) => rule(side, 4, 0)).join('')}</w:tblBorders>` +
  '<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>';

/** The text is in Cambria, to match the font of Word's equations. */
export function stylesXml(measures: Measures): string {
  return [
    '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria"/>',
    `${typeSize(measures.em)}<w:lang w:val="en-GB"/></w:rPr></w:rPrDefault>`,
    '<w:pPrDefault><w:pPr><w:widowControl/></w:pPr></w:pPrDefault></w:docDefaults>',
    ...Object.entries(paragraphStyles(measures)).map(([id, style]) => styleXml('paragraph', id, style)),
    ...Object.entries(CHARACTER_STYLES).map(([id, style]) => styleXml('character', id, style)),
    TABLE_GRID,
  ].join('');
}
