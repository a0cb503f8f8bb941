import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { strFromU8, unzipSync } from 'fflate';
import { strictApi } from '../support/scorm.js';
import { newTab } from './browser.js';

const RUNTIME = readFileSync(createRequire(import.meta.url).resolve('scorm-again/scorm12/min'), 'utf8');
const PLAYER = `<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">
<body style="margin: 0"><iframe title="Activity" style="width: 100vw; height: 100vh; border: 0; display: block"></iframe>`;

/**
 * Opens a package as an LMS would, in a fresh browser unless a `tab` is given. `sync` brings what has been committed
 * into `server`, and `leave` closes the activity first. The test itself answers for the address.
 */
export async function launch(zip, server, { tab, ...options } = {}) {
  tab ??= await newTab(options);
  const files = unzipSync(zip);
  const [, href] = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml']));
  await tab.route('http://lms.test/**', (route) => {
    const file = files[new URL(route.request().url()).pathname.slice(1)];
    return route.fulfill({ contentType: 'text/html', body: file ? Buffer.from(file) : PLAYER });
  });
  await tab.goto('http://lms.test/');
  await tab.addScriptTag({ content: RUNTIME });
  await tab.evaluate(
    `server = ${JSON.stringify(server)}; API = (${String(strictApi)})(Scorm12API, server); 0`,
  );
  const go = (address) =>
    tab.evaluate(
      (src) =>
        new Promise((onload) =>
          Object.assign(document.querySelector('iframe'), { onload: () => onload(), src }),
        ),
      address,
    );
  await go(href);
  const sync = async () => Object.assign(server, await tab.evaluate('server'));
  return { tab, page: tab.frameLocator('iframe'), sync, leave: () => go('about:blank').then(sync) };
}
