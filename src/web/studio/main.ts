// One script serves as the page and as its workers, so that the file holds the marker only once.
if ('document' in globalThis) {
  const script = document.currentScript?.textContent ?? '';
  void import('./start.js').then(({ start }) => start(script));
} else if (self.name === 'typst') {
  void import('./jobs/typst-worker.js');
} else if (self.name === 'scan') {
  void import('./scan/worker.js');
} else {
  void import('./jobs/worker.js');
}
