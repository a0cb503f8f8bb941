import type { ThreadReply, Threads } from '../../../class/intake/scan/reader-pool.js';
import { startWorker, stopWorker } from '../jobs/workers.js';

/** Threads that read pages, made from the page's script. They end with the job's worker, if that is cancelled. */
export const scanThreads = (script: Blob): Threads => ({
  cores: navigator.hardwareConcurrency,
  start(onReply) {
    const address = URL.createObjectURL(script);
    const worker = startWorker(address, 'scan');
    worker.onmessage = ({ data }: MessageEvent<ThreadReply>) => onReply(data);
    worker.onerror = ({ message }) => onReply({ error: new Error(message) });
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      stop() {
        stopWorker(worker);
        URL.revokeObjectURL(address);
      },
    };
  },
});
