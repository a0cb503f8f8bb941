import { encode } from 'uqr';

interface QrCode {
  /** In squares, with the quiet margin. */
  readonly size: number;
  /** The dark stretches of each row. */
  readonly runs: readonly { readonly x: number; readonly y: number; readonly length: number }[];
}

export function qrCode(address: string, border: number = 4): QrCode {
  const { size, data } = encode(address, { ecc: 'M', border });
  const runs = data.flatMap((row, y) =>
    Array.from(row.map(Number).join('').matchAll(/1+/g), ({ 0: run, index }) => ({
      x: index,
      y,
      length: run.length,
    })),
  );
  return { size, runs };
}

/** A QR code with its quiet margin, black on white whatever the page, and as large as its container. */
export function qrSvg(address: string, border?: number): string {
  const { size, runs } = qrCode(address, border);
  const dark = runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1H${x}`).join('');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" aria-hidden="true">` +
    `<path d="M0 0h${size}v${size}H0" fill="#fff"/><path d="${dark}"/></svg>`
  );
}
