export const RECEIVED = 'received';
/** Where versions that have been superseded or withdrawn are kept. */
export const EARLIER = `${RECEIVED}/earlier`;
export const OVERRIDES_FILE = 'overrides.csv';
export const ANSWERS = 'answers.csv';
/** The tables that `generate` writes for answers to be typed into, counted from 0. */
export const answerTable = (place: number): string =>
  place === 0 ? ANSWERS : `answers-added${place > 1 ? `-${place}` : ''}.csv`;
export const isAnswerTable = (name: string): boolean => /^answers(-added(-\d+)?)?\.csv$/.test(name);

export const RESULTS = 'results';
export const REVIEW = `${RESULTS}/review.csv`;
export const CHANGES = `${RESULTS}/changes.csv`;
export const LAST_RUN = `${RESULTS}/.last-run.json`;

/** Where `migrate` keeps what it replaces. */
export const MIGRATED = 'set-aside/before-2.0';
