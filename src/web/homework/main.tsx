import { render } from 'preact';
import type { Contents } from '../../homework/contents.js';
import { App } from './app.js';
import { Desk } from './desk.js';

const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '') as Contents;
const root = document.createElement('div');
const desk = new Desk(contents, draw);

function draw(): void {
  render(<App desk={desk} />, root);
}

document.getElementById('unstarted')?.replaceWith(root);
addEventListener('storage', () => desk.change((work) => work.load()));
// Whoever comes back to the page by the browser's Back button may be someone else.
addEventListener('pageshow', ({ persisted }) => persisted && desk.close());
addEventListener('beforeunload', (event) => desk.hasUnsavedWork && event.preventDefault());
desk.resume();
