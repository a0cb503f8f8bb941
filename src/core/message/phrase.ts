const MOST_LISTED = 5;

/** Puts commas between the thousands of a written number. */
export function groupThousands(text: string): string {
  return text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "10,000". */
export const countText = (count: number): string => groupThousands(String(count));

/** "1 mark", "2.5 marks", "10,000 items". */
export function counted(count: number | string, noun: string, plural: string = `${noun}s`): string {
  return `${typeof count === 'number' && count >= 1000 ? countText(count) : count} ${String(count) === '1' ? noun : plural}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "a, b and 3 others". */
export function listedBriefly(items: readonly string[]): string {
  const more = items.length > MOST_LISTED ? [counted(items.length - MOST_LISTED, 'other')] : [];
  return listed([...items.slice(0, MOST_LISTED), ...more], 'and');
}

/** Quotes a user's text on one line, cut short so that a message stays readable. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** A regular expression that matches just this text. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
