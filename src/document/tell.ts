import type { Working } from '../working/working.js';

/** Called with each quantity whose exact value a text shows to the student. */
export type Tell = (working: Working) => void;
