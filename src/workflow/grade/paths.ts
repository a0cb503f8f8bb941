export const RECEIVED = 'received';
/** Where versions that have been superseded or withdrawn are kept. */
export const EARLIER = `${RECEIVED}/earlier`;
export const OVERRIDES_FILE = 'overrides.csv';
/** The tables that `generate` writes for answers to be typed into. */
export const ANSWER_TABLES = ['answers.csv', 'answers-added.csv'] as const;

export const RESULTS = 'results';
export const REVIEW = `${RESULTS}/review.csv`;
export const CHANGES = `${RESULTS}/changes.csv`;
export const LAST_RUN = `${RESULTS}/.last-run.json`;

/** Where `migrate` keeps what it replaces. */
export const MIGRATED = 'set-aside/before-2.0';
