import type { Picture } from '../../document/blocks.js';
import { escapeXml } from '../escape-xml.js';
import { qrCode } from '../qr.js';
import type { Attachments } from './attachments.js';
import { EMUS_PER_TWIP } from './measures.js';
import { paragraph, runs } from './text.js';

// Word's own shapes, which stay sharp at any size and whose labels can be edited. Lengths are in twips.

export type DrawingPoint = readonly [x: number, y: number];
export type Size = readonly [width: number, height: number];

/** Draws itself, given an id. */
export type Shape = (id: number) => string;

export interface Pen {
  readonly width: number;
  readonly colour?: string;
  readonly dash?: 'dash' | 'sysDot';
}

const emus = (twips: number): number => Math.round(twips * EMUS_PER_TWIP);
const extent = ([width, height]: Size): string => `cx="${emus(width)}" cy="${emus(height)}"`;
const frame = ([x, y]: DrawingPoint, size: Size): string =>
  `<a:off x="${emus(x)}" y="${emus(y)}"/><a:ext ${extent(size)}/>`;
const filled = (colour: string = '000000'): string =>
  `<a:solidFill><a:srgbClr val="${colour}"/></a:solidFill>`;
const RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>';
const NO_LINE = '<a:ln><a:noFill/></a:ln>';

const penXml = ({ width, colour, dash }: Pen): string =>
  `<a:ln w="${emus(width)}">${filled(colour)}${dash ? `<a:prstDash val="${dash}"/>` : ''}<a:round/></a:ln>`;

/** One shape of many strokes: drawn with the pen, or filled if there is none. */
export function strokes(name: string, lines: readonly (readonly DrawingPoint[])[], pen?: Pen): Shape {
  const points = lines.flat();
  const least = (axis: 0 | 1): number => points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const [left, top] = [least(0), least(1)];
  const size = points.reduce<Size>(([w, h], [x, y]) => [Math.max(w, x - left), Math.max(h, y - top)], [1, 1]);
  const stepTo = ([x, y]: DrawingPoint, index: number): string => {
    const verb = index === 0 ? 'moveTo' : 'lnTo';
    return `<a:${verb}><a:pt x="${emus(x - left)}" y="${emus(y - top)}"/></a:${verb}>`;
  };
  const path = lines.map((line) => line.map(stepTo).join('') + (pen ? '' : '<a:close/>')).join('');
  return (id) =>
    `<wps:wsp><wps:cNvPr id="${id}" name="${name}"/><wps:cNvSpPr/><wps:spPr><a:xfrm>${frame([left, top], size)}</a:xfrm>` +
    '<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>' +
    `<a:pathLst><a:path w="${emus(size[0])}" h="${emus(size[1])}">${path}</a:path></a:pathLst></a:custGeom>` +
    `${pen ? `<a:noFill/>${penXml(pen)}` : filled() + NO_LINE}</wps:spPr><wps:bodyPr/></wps:wsp>`;
}

export const outline = ([x, y]: DrawingPoint, [width, height]: Size): DrawingPoint[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
  [x, y],
];

export interface TextBox {
  readonly text: string;
  readonly corner: DrawingPoint;
  readonly size: Size;
  readonly type: number;
  readonly side?: 'left' | 'center' | 'right';
}

export function label({ text, corner, size, type, side = 'center' }: TextBox): Shape {
  const words = paragraph('Normal', runs(text, { size: type }), { layout: `<w:jc w:val="${side}"/>` });
  return (id) =>
    `<wps:wsp><wps:cNvPr id="${id}" name="TextBox"/><wps:cNvSpPr txBox="1"/>` +
    `<wps:spPr><a:xfrm>${frame(corner, size)}</a:xfrm>${RECTANGLE}<a:noFill/>${NO_LINE}</wps:spPr>` +
    `<wps:txbx><w:txbxContent>${words}</w:txbxContent></wps:txbx>` +
    `<wps:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></wps:bodyPr></wps:wsp>`;
}

function inLine(id: number, alt: string, size: Size, uri: string, graphic: string): string {
  return (
    `<w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent ${extent(size)}/>` +
    `<wp:docPr id="${id}" name="Figure ${id}" descr="${escapeXml(alt)}"/><wp:cNvGraphicFramePr/>` +
    `<a:graphic><a:graphicData uri="${uri}">${graphic}</a:graphicData></a:graphic></wp:inline></w:drawing>`
  );
}

export const GROUP_NAMESPACE = 'http://schemas.microsoft.com/office/word/2010/wordprocessingGroup';

/** A run that holds the shapes as one group. */
export function groupXml(
  alt: string,
  size: Size,
  shapes: readonly Shape[],
  attachments: Attachments,
): string {
  const id = attachments.newDrawing();
  // LibreOffice stretches the shapes to fill their group, so one that is not seen marks its edges.
  const edges: Shape = (own) =>
    `<wps:wsp><wps:cNvPr id="${own}" name="Edges"/><wps:cNvSpPr/><wps:spPr><a:xfrm>${frame([0, 0], size)}</a:xfrm>${RECTANGLE}<a:noFill/>${NO_LINE}</wps:spPr><wps:bodyPr/></wps:wsp>`;
  const group =
    `<wpg:wgp><wpg:cNvGrpSpPr/><wpg:grpSpPr><a:xfrm>${frame([0, 0], size)}<a:chOff x="0" y="0"/><a:chExt ${extent(size)}/></a:xfrm></wpg:grpSpPr>` +
    `${[edges, ...shapes].map((shape) => shape(attachments.newDrawing())).join('')}</wpg:wgp>`;
  return `<w:r><mc:AlternateContent><mc:Choice Requires="wpg">${inLine(id, alt, size, GROUP_NAMESPACE, group)}</mc:Choice></mc:AlternateContent></w:r>`;
}

export const PICTURE_NAMESPACE = 'http://schemas.openxmlformats.org/drawingml/2006/picture';

export function pictureXml({ alt, file }: Picture, width: number, attachments: Attachments): string {
  const size: Size = [width, (width * file.height) / file.width];
  const id = attachments.newDrawing();
  const picture =
    `<pic:pic><pic:nvPicPr><pic:cNvPr id="${id}" name="${escapeXml(file.name)}"/><pic:cNvPicPr/></pic:nvPicPr>` +
    `<pic:blipFill><a:blip r:embed="${attachments.embed(file)}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>` +
    `<pic:spPr><a:xfrm>${frame([0, 0], size)}</a:xfrm>${RECTANGLE}</pic:spPr></pic:pic>`;
  return `<w:r>${inLine(id, alt, size, PICTURE_NAMESPACE, picture)}</w:r>`;
}

/** 24 mm, as in the PDF. */
const QR_SIDE = 1360;

export function qrXml(address: string, attachments: Attachments): string {
  const { size, runs: dark } = qrCode(address);
  const square = QR_SIDE / size;
  const bars = dark.map(({ x, y, length }) => outline([x * square, y * square], [length * square, square]));
  return groupXml(`QR code for ${address}`, [QR_SIDE, QR_SIDE], [strokes('QR code', bars)], attachments);
}
