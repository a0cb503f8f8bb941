export const LAYOUT_PATH = 'answer-sheets/layout.json';

/** Not `scans`, which is what an instructor would call a folder of their own. */
const SCANNED = 'scanned';
export const STACK = `${SCANNED}/pages.json`;
export const CHECKS = `${SCANNED}/checks.csv`;
export const CHECK_PAGE = `${SCANNED}/check.html`;

/** A PNG of the whole of a page. */
export const pagePath = (id: string): string => `${SCANNED}/pages/${id}.png`;
export const picturesPath = (id: string): string => `${SCANNED}/pages/${id}.json`;
