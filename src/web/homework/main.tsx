import { render } from 'preact';
import type { Contents } from '../../student/homework/contents.js';
import { App } from './app.js';
import { Visit } from './visit.js';

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as Contents;
const root = document.createElement('div');
const visit = new Visit(contents, draw);

function draw(): void {
  render(<App visit={visit} />, root);
}

document.getElementById('unstarted')?.replaceWith(root);
addEventListener('storage', () => visit.change((work) => work.load()));
// Whoever comes back to the page by the browser's Back button may be someone else.
addEventListener('pageshow', ({ persisted }) => persisted && visit.close());
addEventListener('beforeunload', (event) => visit.hasUnsavedWork && event.preventDefault());
visit.resume();
