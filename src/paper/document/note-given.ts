import type { Working } from '../../core/working/working.js';

/** Called with each quantity whose exact value a text gives the student, which a solution then need not derive. */
export type NoteGiven = (working: Working) => void;
