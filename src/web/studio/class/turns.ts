let last: Promise<unknown> = Promise.resolve();

/** Runs `work` once all earlier work under this name has ended, in every tab. */
export function takeTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
  if (isSecureContext) return navigator.locks.request(name, work);
  // A page that is served over plain HTTP has no locks, so there only this tab's work takes turns.
  const turn = last.then(work);
  last = turn.catch(() => {});
  return turn;
}
