import type { SheetDocument } from '../document/document.js';
import { InputError } from '../../core/message/input-error.js';
import { listed, quoted } from '../../core/message/phrase.js';

export const PAPER_SIZES = ['a4', 'letter'] as const;

/** How sheets are printed. None of it bears on their numbers, so it is kept apart from the record. */
export interface Page {
  readonly paper: (typeof PAPER_SIZES)[number];
  readonly largePrint: boolean;
  /** Of the practice page, as `practiceAddress` gives it. */
  readonly url?: string;
}

export const USUAL_PAGE: Page = { paper: 'a4', largePrint: false };

/** A student who needs large print gets it, whatever the rest of the class gets. */
export const pageFor = ({ largePrint }: SheetDocument, page: Page): Page =>
  largePrint ? { ...page, largePrint } : page;

/** A longer one makes a QR code too fine to scan at the size that is printed. */
const LONGEST_URL = 200;

/** Leaves nothing that HTML, Markdown or TeX could take for the end of an address, or for a command. */
function inert(address: string): string {
  return address.replace(/["'()<>\\^`{|}$~]/g, (each) => `%${each.charCodeAt(0).toString(16).toUpperCase()}`);
}

function practiceAddress(given: string): string {
  const refuse = (why: string): InputError => new InputError(`the URL ${quoted(given)} ${why}`);
  if (!/^\s*https?:\/\//i.test(given) || !URL.canParse(given))
    throw refuse('is not a web address; give one such as https://example.org/practice.html');
  const { href } = new URL(given);
  if (href.includes('#'))
    throw refuse('has a "#", which is where each question code goes; leave that part out');
  if (href.length > LONGEST_URL) throw refuse(`is past the limit of ${LONGEST_URL} characters; shorten it`);
  return inert(href);
}

/** How the sheets should look, as it was asked for. */
export interface PageOptions {
  readonly paper?: string;
  readonly largePrint?: boolean;
  /** Where the practice page is published. */
  readonly url?: string;
}

export function pageOf({ paper: name = 'a4', largePrint = false, url }: PageOptions): Page {
  const paper = PAPER_SIZES.find((size) => size === name.trim().toLowerCase());
  if (!paper)
    throw new InputError(`there is no paper size ${quoted(name)}; use ${listed(PAPER_SIZES, 'or')}`);
  return { paper, largePrint, url: url === undefined ? undefined : practiceAddress(url) };
}

export function linkTo(address: string, code: string): string {
  return `${address}#${inert(code.split('/').map(encodeURIComponent).join('/'))}`;
}
