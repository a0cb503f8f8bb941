import { type Measures, typeSize } from './measures.js';

interface Style {
  /** Word knows its own styles by name, and a department's template restyles those that it shares with us. */
  readonly name: string;
  readonly isCustom?: true;
  readonly basedOn?: string;
  readonly next?: string;
  /** These two are XML, whose elements must be in the order that the schema demands. */
  readonly paragraph?: string;
  readonly run?: string;
}

/** Questions, parts and options are the three levels of this list. */
export const OUTLINE = 1;

export const numbered = (list: number, level: number): string =>
  `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;

export const indented = (left: number, hanging: number = 0): string =>
  `<w:ind w:left="${left}" w:hanging="${hanging}"/>`;

/** Its width is in eighths of a point, and its gap from the text in points. */
const rule = (side: string, width: number, gap: number, colour: string = 'auto'): string =>
  `<w:${side} w:val="single" w:sz="${width}" w:space="${gap}" w:color="${colour}"/>`;
const borders = (...rules: readonly string[]): string => `<w:pBdr>${rules.join('')}</w:pBdr>`;
const tab = (kind: string, at: number, leader: string = 'none'): string =>
  `<w:tab w:val="${kind}" w:leader="${leader}" w:pos="${Math.round(at)}"/>`;
const tabs = (...stops: readonly string[]): string => `<w:tabs>${stops.join('')}</w:tabs>`;

const WITH_NEXT = '<w:keepNext/>';
const CENTRED = '<w:jc w:val="center"/>';
const BOLD = '<w:b/><w:bCs/>';
const ITALIC = '<w:i/><w:iCs/>';
const MONOSPACE = '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/>';
const GREY = '8C8C8C';
const SIDES = ['top', 'left', 'bottom', 'right'];

const builtIn = (name: string, paragraph: string, run?: string): Style => ({
  name,
  basedOn: 'Normal',
  paragraph,
  run,
});
const custom = (name: string, basedOn: string, paragraph: string, run?: string): Style => ({
  name,
  isCustom: true,
  basedOn,
  paragraph,
  run,
});

// oxlint-disable-next-line typescript/explicit-function-return-type -- its keys define StyleId
function paragraphStyles({ em, step, line }: Measures) {
  // These three take ems.
  const spaced = (before: number, after: number): string =>
    `<w:spacing w:before="${Math.round(before * em)}" w:after="${Math.round(after * em)}"/>`;
  const lineHeight = (height: number): string =>
    `<w:spacing w:before="0" w:after="0" w:line="${Math.round(height * em)}" w:lineRule="exact"/>`;
  const sized = (ems: number): string => typeSize(ems * em);
  const rightTab = tabs(tab('right', line));
  return {
    Normal: { name: 'Normal' },
    BodyText: builtIn('Body Text', spaced(0, 0.55)),
    Title: builtIn('Title', WITH_NEXT + spaced(0, 0.4) + CENTRED, BOLD + sized(1.6)),
    Subtitle: builtIn('Subtitle', WITH_NEXT + spaced(0, 0.4) + CENTRED, sized(1.1)),
    Heading1: builtIn(
      'heading 1',
      `${WITH_NEXT}${spaced(1.4, 0.5)}<w:outlineLvl w:val="0"/>`,
      BOLD + sized(1.1),
    ),
    Heading2: builtIn('heading 2', `${WITH_NEXT}${spaced(0.6, 0.4)}<w:outlineLvl w:val="1"/>`, BOLD),
    Caption: builtIn('caption', WITH_NEXT + spaced(0.2, 0.3) + CENTRED, ITALIC + sized(0.92)),
    Quote: builtIn('Quote', borders(rule('left', 12, 8)) + spaced(0, 0.55)),
    Footer: builtIn('footer', rightTab, sized(0.82)),
    Details: custom(
      'Paper Details',
      'Normal',
      borders(rule('top', 12, 5), rule('bottom', 4, 5)) + rightTab + spaced(0.6, 0.9),
    ),
    Candidate: custom('Candidate', 'Normal', spaced(0.7, 0.7)),
    Question: { ...custom('Question', 'Heading1', numbered(OUTLINE, 0)), next: 'QuestionText' },
    QuestionText: custom('Question Text', 'BodyText', indented(step)),
    Part: { ...custom('Part', 'BodyText', numbered(OUTLINE, 1) + spaced(1, 0.55)), next: 'PartText' },
    PartText: custom('Part Text', 'BodyText', indented(2 * step)),
    Option: custom('Option', 'BodyText', numbered(OUTLINE, 2) + spaced(0, 0.35)),
    Marks: custom('Marks', 'PartText', rightTab),
    WorkingSpace: custom('Working Space', 'PartText', lineHeight(1.9)),
    WritingLine: custom('Writing Line', 'PartText', tabs(tab('right', line, 'dot')) + lineHeight(2)),
    AnswerLine: custom(
      'Answer Line',
      'PartText',
      tabs(tab('right', line - 14.5 * em), tab('left', line - 5 * em, 'dot')) + spaced(0.8, 0.55),
    ),
    Solution: custom(
      'Solution',
      'PartText',
      borders(rule('left', 18, 8, GREY)) + spaced(0, 0.45),
      sized(0.95),
    ),
    Working: custom('Working', 'Solution', '<w:keepLines/>'),
    Total: custom(
      'Question Total',
      'Normal',
      borders(rule('bottom', 4, 6, GREY)) + rightTab + spaced(1, 0.55),
    ),
    EndOfPaper: custom('End of Paper', 'Normal', spaced(1, 0) + CENTRED, '<w:caps/>'),
    Equation: custom('Equation', 'BodyText', CENTRED),
    Code: custom(
      'Code',
      'Normal',
      `<w:keepLines/>${borders(...SIDES.map((side) => rule(side, 4, 4)))}${spaced(0.4, 0.9)}`,
      `${MONOSPACE}<w:noProof/>${sized(0.82)}`,
    ),
    Figure: custom('Figure', 'BodyText', CENTRED),
    TableText: custom('Table Text', 'Normal', spaced(0.2, 0.2) + CENTRED),
    TableHeading: custom('Table Heading', 'TableText', '', BOLD),
    CellName: custom('Cell Name', 'Normal', '', sized(0.7)),
    AfterTable: custom('After Table', 'Normal', lineHeight(0.8)),
  };
}

export type StyleId = keyof ReturnType<typeof paragraphStyles>;

const CHARACTER_STYLES = {
  Strong: { name: 'Strong', run: BOLD },
  Emphasis: { name: 'Emphasis', run: ITALIC },
  Hyperlink: { name: 'Hyperlink', run: '<w:color w:val="0B4F9E"/><w:u w:val="single"/>' },
  InlineCode: { name: 'Inline Code', isCustom: true, run: `${MONOSPACE}<w:noProof/>` },
} as const satisfies Record<string, Style>;

export type CharacterStyleId = keyof typeof CHARACTER_STYLES;

function styleXml(
  type: string,
  id: string,
  { name, isCustom, basedOn, next, paragraph, run }: Style,
): string {
  return (
    `<w:style w:type="${type}"${id === 'Normal' ? ' w:default="1"' : ''}${isCustom ? ' w:customStyle="1"' : ''} w:styleId="${id}">` +
    `<w:name w:val="${name}"/>${basedOn ? `<w:basedOn w:val="${basedOn}"/>` : ''}${next ? `<w:next w:val="${next}"/>` : ''}` +
    `<w:qFormat/>${paragraph ? `<w:pPr>${paragraph}</w:pPr>` : ''}${run ? `<w:rPr>${run}</w:rPr>` : ''}</w:style>`
  );
}

const TABLE_GRID =
  '<w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/><w:tblPr>' +
  `<w:tblBorders>${[...SIDES, 'insideH', 'insideV'].map((side) => rule(side, 4, 0)).join('')}</w:tblBorders>` +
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
