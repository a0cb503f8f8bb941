import { base64 } from '@scure/base';
import type { SheetDocument } from '../../document/document.js';
import { escapeXml } from '../escape-xml.js';
import { type Page, pageFor } from '../page.js';
import { type ZippedFile, zipOf } from '../zip.js';
import { Attachments, type Relationship, relationshipId } from './attachments.js';
import { GROUP_NAMESPACE, PICTURE_NAMESPACE } from './drawing.js';
import { MARGIN, type Measures, measuresOf } from './measures.js';
import { footerXml, SheetBody } from './sheet.js';
import { stylesXml } from './styles.js';

// A Word file is a zip of XML parts (ECMA-376). None of ours holds a date or a random id, so a seed fixes its bytes.

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const OPEN_XML = 'http://schemas.openxmlformats.org';

const NAMESPACES = Object.entries({
  w: `${OPEN_XML}/wordprocessingml/2006/main`,
  r: `${OPEN_XML}/officeDocument/2006/relationships`,
  m: `${OPEN_XML}/officeDocument/2006/math`,
  a: `${OPEN_XML}/drawingml/2006/main`,
  wp: `${OPEN_XML}/drawingml/2006/wordprocessingDrawing`,
  mc: `${OPEN_XML}/markup-compatibility/2006`,
  wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
  wpg: GROUP_NAMESPACE,
  pic: PICTURE_NAMESPACE,
})
  .map(([prefix, name]) => ` xmlns:${prefix}="${name}"`)
  .join('');

/** Without the first, Word opens the file in compatibility mode. */
const SETTINGS =
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>' +
  '<m:mathPr><m:mathFont m:val="Cambria Math"/><m:dispDef/></m:mathPr>';

const WORD_PARTS = ['styles', 'numbering', 'settings', 'footer'] as const;

const override = (path: string, type: string): string =>
  `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-${type}+xml"/>`;

const CONTENT_TYPES = [
  `${DECLARATION}<Types xmlns="${OPEN_XML}/package/2006/content-types">`,
  '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
  '<Default Extension="xml" ContentType="application/xml"/>',
  '<Default Extension="png" ContentType="image/png"/><Default Extension="jpg" ContentType="image/jpeg"/>',
  override('docProps/core.xml', 'package.core-properties'),
  override('word/document.xml', 'officedocument.wordprocessingml.document.main'),
  ...WORD_PARTS.map((name) => override(`word/${name}.xml`, `officedocument.wordprocessingml.${name}`)),
  '</Types>',
].join('');

function relationshipsXml(relationships: readonly Relationship[]): string {
  const entries = relationships.map(({ kind, target }, index) => {
    const family = kind === 'metadata/core-properties' ? 'package' : 'officeDocument';
    const mode = kind === 'hyperlink' ? ' TargetMode="External"' : '';
    return `<Relationship Id="${relationshipId(index)}" Type="${OPEN_XML}/${family}/2006/relationships/${kind}" Target="${escapeXml(target)}"${mode}/>`;
  });
  return `${DECLARATION}<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

const PACKAGE_RELATIONSHIPS = relationshipsXml([
  { kind: 'officeDocument', target: 'word/document.xml' },
  { kind: 'metadata/core-properties', target: 'docProps/core.xml' },
]);

function propertiesXml({ title, id, solutions }: SheetDocument): string {
  return (
    `${DECLARATION}<cp:coreProperties xmlns:cp="${OPEN_XML}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">` +
    `<dc:title>${escapeXml(title)}: ${solutions ? 'solutions to ' : ''}sheet ${id}</dc:title></cp:coreProperties>`
  );
}

function sectionXml({ pageWidth, pageHeight }: Measures, footer: string): string {
  const margins = ['top', 'right', 'bottom', 'left'].map((side) => `w:${side}="${MARGIN}"`).join(' ');
  return (
    `<w:sectPr><w:footerReference w:type="default" r:id="${footer}"/><w:pgSz w:w="${pageWidth}" w:h="${pageHeight}"/>` +
    `<w:pgMar ${margins} w:header="${MARGIN / 2}" w:footer="${MARGIN / 2}" w:gutter="0"/></w:sectPr>`
  );
}

const wordPart = (name: string, root: string, xml: string): ZippedFile => [
  `word/${name}.xml`,
  `${DECLARATION}<w:${root}${NAMESPACES}>${xml}</w:${root}>`,
];

function sheetDocx(sheet: SheetDocument, page: Page): Uint8Array {
  const measures = measuresOf(page);
  const attachments = new Attachments(measures);
  for (const name of WORD_PARTS) attachments.relate(name, `${name}.xml`);
  const body = new SheetBody(sheet, page, measures, attachments).xml();
  const section = sectionXml(measures, attachments.relate('footer', 'footer.xml'));
  return zipOf([
    ['[Content_Types].xml', CONTENT_TYPES],
    ['_rels/.rels', PACKAGE_RELATIONSHIPS],
    ['docProps/core.xml', propertiesXml(sheet)],
    wordPart('document', 'document', `<w:body>${body}${section}</w:body>`),
    ['word/_rels/document.xml.rels', relationshipsXml(attachments.relationships)],
    wordPart('styles', 'styles', stylesXml(measures)),
    wordPart('numbering', 'numbering', attachments.numberingXml()),
    wordPart('settings', 'settings', SETTINGS),
    wordPart('footer', 'ftr', footerXml(sheet)),
    ...Array.from(attachments.pictures, ([path, { data }]): ZippedFile => [
      `word/${path}`,
      base64.decode(data),
    ]),
  ]);
}

export function docxWriter(page: Page): (sheet: SheetDocument) => Uint8Array {
  return (sheet) => sheetDocx(sheet, pageFor(sheet, page));
}
