import { encode } from 'uqr';

/** A QR code with its quiet margin, black on white whatever the page, and as large as its container. */
export function qrSvg(address: string, border: number = 4): string {
  const { size, data } = encode(address, { ecc: 'M', border });
  const runs = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join('').matchAll(/1+/g),
      ({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}`,
    ),
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" aria-hidden="true">` +
    `<path d="M0 0h${size}v${size}H0" fill="#fff"/><path d="${runs.join('')}"/></svg>`
  );
}
