import { render } from 'preact';
import type { Contents } from '../../student/homework/contents.js';
import { joinLms } from '../browser/join-lms.js';
import { openShelf } from '../browser/open-shelf.js';
import { App } from './app.js';
import { Visit } from './visit.js';

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as Contents;
const root = document.createElement('div');
const lms = joinLms(() => visit?.commit());
let visit: Visit | undefined;

function draw(): void {
  if (visit) render(<App visit={visit} isRefused={lms === 'refused'} />, root);
}

async function start(): Promise<void> {
  const reload = (): void => visit?.change((work) => work.load());
  visit = new Visit(contents, lms && lms !== 'refused' ? lms : await openShelf(reload), draw);
  document.getElementById('unstarted')?.replaceWith(root);
  visit.resume();
}

// Whoever comes back to the page by the browser's Back button may be someone else.
addEventListener('pageshow', ({ persisted }) => persisted && visit?.open(undefined));
// A phone may close a page that is out of sight without telling it.
document.addEventListener('visibilitychange', () => visit?.commit());
addEventListener('beforeunload', (event) => {
  visit?.commit();
  if (visit?.hasUnsavedWork) event.preventDefault();
});
void start();
