/** Each keeps a scan within 500 MB of memory. */
export const SCAN_LIMITS = {
  fileBytes: 100_000_000,
  /** Of one file. */
  pages: 5_000,
  /** Of a JPEG, or a picture in a PDF. */
  pixels: 52_000_000,
  /** A PNG is unpacked whole. */
  pngPixels: 20_000_000,
} as const;
