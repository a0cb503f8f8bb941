/** What a page's QR code says. */
export interface PageCode {
  readonly issue: string;
  readonly sheet: string;
  /** Of the answer sheet, counted from 1; or `QUESTION_PAGE`. */
  readonly page: number;
}

export const QUESTION_PAGE = 0;

/** Capitals, digits and spaces, which make the coarsest QR code. */
export const codeText = ({ issue, sheet, page }: PageCode): string => `MS1 ${issue} ${sheet} ${page}`;

export function parseCode(text: string): PageCode | undefined {
  const [, issue, sheet, page] = /^MS1 (\w+) (\w+) (\d+)$/.exec(text) ?? [];
  return issue && sheet ? { issue, sheet, page: Number(page) } : undefined;
}
