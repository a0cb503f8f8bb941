import { render } from 'preact';
import { longHash } from '../../core/number/hash.js';
import { parseContents } from '../../student/practice/contents.js';
import { Practice } from '../../student/practice/practice.js';
import { scoreOf } from '../../student/practice/score.js';
import { joinLms } from '../browser/join-lms.js';
import { openShelf } from '../browser/open-shelf.js';
import { routeOf } from './route.js';
import { App } from './app.js';

const contents = parseContents(document.getElementById('contents')?.textContent ?? '');
const root = document.createElement('div');
const joined = joinLms();
const lms = joined === 'refused' ? undefined : joined;
let practice: Practice | undefined;
let isReported = lms !== undefined;

function draw(): void {
  if (!practice) return;
  const score = joined && scoreOf(practice);
  // Moodle does not send again what it once failed to send, so a failure stands for the rest of the visit.
  if (score && !lms?.raiseScore(score)) isReported = false;
  const report = score === undefined ? undefined : { score, isReported };
  render(<App practice={practice} route={routeOf(location.hash)} report={report} />, root);
}

async function start(): Promise<void> {
  // Two students of one LMS may share a browser, but not a score.
  const prefix = lms && `markscheme-lms:${longHash(lms.student)}:`;
  practice = new Practice(contents, {
    storage: await openShelf(() => practice?.reload(), prefix),
    // An LMS may give each upload of a package another path.
    page: lms ? contents.title : location.pathname,
    now: () => Date.now(),
    newSeed: () => crypto.getRandomValues(new Uint32Array(2)).join('-'),
    // Later, so that a change made while drawing does not draw again in the middle of it.
    onChange: () => queueMicrotask(draw),
  });
  document.getElementById('unstarted')?.replaceWith(root);
  draw();
}

addEventListener('hashchange', draw);
addEventListener('pageshow', ({ persisted }) => persisted && practice?.reload());
setInterval(() => practice?.handInOverdue(), 1000);
void start();
