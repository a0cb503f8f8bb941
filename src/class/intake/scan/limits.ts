/** Each bounds the memory that a scan takes. */
export const SCAN_LIMITS = {
  fileBytes: 100_000_000,
  /** Of one file. */
  pages: 5_000,
  /** Of any picture. A4 at 600 dpi has 35 million. */
  pixels: 52_000_000,
  /** A PNG is unpacked whole. */
  pngBytes: 110_000_000,
  zipEntries: 5_000,
  /** Of all the files in a zip, which are unpacked one at a time. */
  unzippedBytes: 2_000_000_000,
} as const;
