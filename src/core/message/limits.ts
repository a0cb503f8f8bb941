export const LIMITS = {
  problemBytes: 1_000_000,
  /** Of all the pictures of one problem, of which every sheet and feedback page has a copy. */
  pictureBytes: 500_000,
  /** In pixels. */
  pictureSide: 5_000,
  /** Of the copies of pictures in one Moodle file. */
  exportedPictureBytes: 100_000_000,
  nesting: 100,
  digits: 1_000,
  listLength: 10_000,
  classes: 50,
  /** Terms of an average precision or a DCG. */
  summedRanks: 1_000,
  /** Operations in one working, one upon another; deeper would overflow the stack. */
  workingDepth: 500,
  /** Terms evaluated for one variant, so that nested `map` calls cannot hang. */
  evaluations: 1_000_000,
  decimals: 20,
  sheets: 100_000,
  /** In one export, over all its problems. */
  exportedVariants: 10_000,
  responsesBytes: 200_000_000,
  /** Of a table, not counting empty ones. */
  rows: 500_000,
  /** Of a workbook, counting the empty ones to the left of a filled one. */
  cells: 20_000_000,
  /** In an LMS's zip of submissions. */
  zipEntries: 20_000,
  /** Of those files in a zip that may hold answers; photos and the like are never unpacked. */
  unpackedBytes: 200_000_000,
  /** Far more than is ever unpacked, since some students upload photographs. */
  zipBytes: 1_000_000_000,
  /** A YAML or JSON file of answers, which is far slower to read than a table. */
  answerFileBytes: 10_000_000,
  answerLength: 200,
  /** In characters. A written answer is copied into the log, the review file and a page. */
  writtenLength: 20_000,
} as const;
