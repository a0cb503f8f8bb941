import { threadListener, type ThreadMessage } from '../../../class/intake/scan/reader-pool.js';

const listener = threadListener((reply) => postMessage(reply));
addEventListener('message', ({ data }: MessageEvent<ThreadMessage>) => listener(data));
