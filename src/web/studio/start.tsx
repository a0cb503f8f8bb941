import { render } from 'preact';
import { App } from './app.js';
import type { Assets } from './assets.js';
import { Studio } from './studio.js';

export async function start(script: string): Promise<void> {
  const assets = JSON.parse(document.getElementById('assets')?.textContent ?? '') as Assets;
  const root = document.createElement('div');
  let isDue = false;

  const studio = new Studio(script, assets, () => {
    // Later, so that a change made while drawing does not draw again in the middle of it.
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });

  function draw(): void {
    isDue = false;
    render(<App studio={studio} />, root);
  }

  addEventListener('hashchange', () => void studio.follow());
  // Coming back from a terminal or a spreadsheet, which may have changed the folder.
  addEventListener('focus', () => void studio.refresh());
  addEventListener('beforeunload', (event) => {
    if (studio.activity.pending > 0) event.preventDefault();
  });
  // A file dropped beside its box would otherwise replace the page.
  for (const name of ['dragover', 'drop'] as const)
    addEventListener(name, (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
  await studio.follow();
  document.getElementById('unstarted')?.replaceWith(root);
  root.querySelector('h1')?.focus();
}
