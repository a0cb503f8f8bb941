import { render } from 'preact';
import { parseContents } from '../../student/practice/contents.js';
import { Practice } from '../../student/practice/practice.js';
import { routeOf } from './route.js';
import { App } from './app.js';

const contents = parseContents(document.getElementById('contents')?.textContent ?? '');
const root = document.createElement('div');

const practice = new Practice(contents, {
  storage: () => localStorage,
  page: location.pathname,
  now: () => Date.now(),
  newSeed: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
  // Later, so that a change made while drawing does not draw again in the middle of it.
  onChange: () => queueMicrotask(draw),
});

function draw(): void {
  render(<App practice={practice} route={routeOf(location.hash)} />, root);
}

document.getElementById('unstarted')?.replaceWith(root);
addEventListener('hashchange', draw);
addEventListener('storage', () => practice.reload());
addEventListener('pageshow', ({ persisted }) => persisted && practice.reload());
setInterval(() => practice.handInOverdue(), 1000);
draw();
