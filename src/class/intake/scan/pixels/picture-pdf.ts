/** A band of a picture, from one side to the other, still compressed. */
export interface Strip {
  /** The entries of a PDF image's dictionary that say how to decode it. */
  readonly entries: string;
  readonly data: Uint8Array;
  /** As it is to be drawn. */
  readonly height: number;
}

/**
 * A PDF of one page with these strips from top to bottom, a point to a pixel. PDFium has every compression that
 * scanners use, and decodes them far faster than a script can.
 */
export function picturePdf(width: number, strips: readonly Strip[]): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  function write(...pieces: readonly (string | Uint8Array)[]): void {
    for (const piece of pieces) {
      const bytes = typeof piece === 'string' ? new TextEncoder().encode(piece) : piece;
      parts.push(bytes);
      length += bytes.length;
    }
  }
  const offsets: string[] = [];
  function object(entries: string, stream?: string | Uint8Array): void {
    offsets.push(`${String(length).padStart(10, '0')} 00000 n \n`);
    write(`${offsets.length} 0 obj\n<<${entries}`);
    if (stream === undefined) write('>>\nendobj\n');
    else write(`/Length ${stream.length}>>stream\n`, stream, '\nendstream\nendobj\n');
  }

  const height = strips.reduce((sum, strip) => sum + strip.height, 0);
  let y = height;
  const drawing = strips.map(
    (strip, at) => `q ${width} 0 0 ${strip.height} 0 ${(y -= strip.height)} cm /S${at} Do Q`,
  );
  const names = strips.map((_, at) => `/S${at} ${at + 5} 0 R`).join('');
  write('%PDF-1.4\n');
  object('/Type/Catalog/Pages 2 0 R');
  object('/Type/Pages/Kids[3 0 R]/Count 1');
  object(
    `/Type/Page/Parent 2 0 R/MediaBox[0 0 ${width} ${height}]/Contents 4 0 R/Resources<</XObject<<${names}>>>>`,
  );
  object('', drawing.join('\n'));
  for (const { entries, data } of strips) object(`/Subtype/Image${entries}`, data);
  const size = offsets.length + 1;
  write(
    `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${length}\n%%EOF\n`,
  );

  const pdf = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    pdf.set(part, at);
    at += part.length;
  }
  return pdf;
}
