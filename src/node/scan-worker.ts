import { parentPort } from 'node:worker_threads';
import { threadListener } from '../class/intake/scan/reader-pool.js';
import { sweep } from './sweep.js';

parentPort?.on(
  'message',
  threadListener((reply) => {
    parentPort?.postMessage(reply);
    sweep();
  }),
);
