/** The folder, in a class folder, that the command line or the studio makes while it is at work there. */
export const LOCK = '.lock';

/** A lock that has not been renewed for this long was left by a run that was killed, or a tab that was closed. */
export const STALE_MS = 10_000;
export const RENEW_MS = 1_000;
export const RETRY_MS = 250;
/** Just long enough to outlast such a lock. */
export const WAIT_MS: number = STALE_MS + 2 * RENEW_MS;
