import { render } from 'preact';
import type { Contents } from '../../student/homework/contents.js';
import { feedbackFor } from '../../student/homework/returned.js';
import { savedReturnKey } from '../browser/saved-key.js';
import { App } from './app.js';

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as Contents;
const root = document.createElement('div');

/** The feedback is a whole page, and takes this one's place so that it prints and links as it would alone. */
function show(html: string): void {
  document.documentElement.replaceWith(new DOMParser().parseFromString(html, 'text/html').documentElement);
  const heading = document.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.style.setProperty('outline', 'none');
  heading?.focus();
}

/** An LMS knows its student, so their feedback opens at once. */
async function start(): Promise<void> {
  const saved = await savedReturnKey(contents.paperId);
  const html = saved.inLms && feedbackFor(contents, saved.inLms);
  if (html) return show(html);
  document.getElementById('unstarted')?.replaceWith(root);
  render(<App contents={contents} show={show} saved={saved} />, root);
}

// Whoever comes back to the page by the browser's Back button may be someone else.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
void start();
