/** Firefox may collect a worker that nothing refers to while it awaits something, and its reply then never comes. */
const alive = new Set<Worker>();

/** `name` tells main.ts what the worker is for. */
export function startWorker(address: string, name: 'job' | 'typst' | 'scan'): Worker {
  const worker = new Worker(address, { name });
  alive.add(worker);
  return worker;
}

export function stopWorker(worker: Worker): void {
  worker.terminate();
  alive.delete(worker);
}
