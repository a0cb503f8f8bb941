import { render } from 'preact';
import type { Contents } from '../../student/homework/contents.js';
import { keyInLms } from '../../student/homework/in-lms.js';
import { feedbackFor } from '../../student/homework/returned.js';
import { joinLms } from '../browser/join-lms.js';
import { openShelf } from '../browser/open-shelf.js';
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
  const lms = joinLms();
  const key = lms && lms !== 'refused' ? keyInLms(lms, contents.paperId) : undefined;
  const html = key && feedbackFor(contents, key);
  if (html) return show(html);
  const shelf = key ? undefined : await openShelf(() => {});
  document.getElementById('unstarted')?.replaceWith(root);
  render(<App contents={contents} show={show} shelf={shelf} />, root);
}

// Whoever comes back to the page by the browser's Back button may be someone else.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
void start();
