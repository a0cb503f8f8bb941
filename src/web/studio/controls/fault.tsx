import type { VNode } from 'preact';
import { InputError } from '../../../core/message/input-error.js';

const BROWSER_FAULTS: Readonly<Record<string, string>> = {
  QuotaExceededError:
    'the browser’s storage is full; save an old class as a zip, remove it on the first screen, and try again',
  NotFoundError: 'the folder or file is no longer there; put it back, or open it again from the first screen',
  NotAllowedError:
    'the browser has not allowed this page into the folder; open the class again, and choose Allow',
  NotReadableError: 'a file changed while it was being read; try again',
};

export const isCancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError';

export function faultText(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const known = error instanceof DOMException ? BROWSER_FAULTS[error.name] : undefined;
  return known ?? `markscheme met a fault of its own, and changed nothing (${String(error)})`;
}

const linesOf = (lines: readonly string[]): VNode[] => lines.map((line) => <p>{line}</p>);

/** Goes beside the thing at fault. It is always in the page, so that a screen reader announces what appears in it. */
export function Fault({ text, id }: { readonly text: string | undefined; readonly id?: string }): VNode {
  return (
    <div role="alert" id={id}>
      {text && <div class="remark wrong">{linesOf(text.split('\n'))}</div>}
    </div>
  );
}

export function Warnings({ items }: { readonly items: readonly string[] | undefined }): VNode {
  return (
    <div role="status">{items && items.length > 0 && <div class="remark partly">{linesOf(items)}</div>}</div>
  );
}
