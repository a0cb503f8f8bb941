import { Lms, type ScormApi } from '../../student/scorm/lms.js';

function apiIn(frame: Window): ScormApi | undefined {
  try {
    const { API } = frame as Window & { API?: Partial<ScormApi> };
    return API?.LMSInitialize ? (API as ScormApi) : undefined;
  } catch {
    // The frame is another site's.
    return undefined;
  }
}

const apiAbove = (frame: Window | null): ScormApi | undefined =>
  frame ? (apiIn(frame) ?? apiAbove(frame.parent === frame ? null : frame.parent)) : undefined;

/** Whether the LMS would serve this page now: not if we are offline or logged out, or the activity has closed. */
function isServed(): boolean {
  const [address = ''] = location.href.split('#');
  const request = new XMLHttpRequest();
  try {
    // It waits for the answer, as each of SCORM's own calls does.
    request.open('HEAD', address, false);
    request.setRequestHeader('Cache-Control', 'no-cache');
    request.send();
  } catch {
    return false;
  }
  return request.status === 200 && request.responseURL === address;
}

/** An LMS that would not answer at the start of the visit is taken at its word. */
function reachability(): () => boolean {
  const canAsk = isServed();
  let isLeaving = false;
  // A browser lets no page wait for an answer while it is being left.
  addEventListener('beforeunload', () => {
    isLeaving = true;
    setTimeout(() => (isLeaving = false));
  });
  return () => isLeaving || !canAsk || isServed();
}

/**
 * Begins a visit, if an LMS launched the page as a SCORM activity: its API is then in a frame around the page, or
 * around the one that opened it. `onLeaving` is the last chance to save.
 */
export function joinLms(onLeaving?: () => void): Lms | 'refused' | undefined {
  const api = apiAbove(window) ?? apiAbove((top?.opener as Window | null) ?? null);
  const lms = api && Lms.begin(api, reachability());
  if (!lms) return api && 'refused';
  addEventListener('pagehide', () => {
    onLeaving?.();
    lms.finish();
  });
  // A visit that has finished cannot go on.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return lms;
}
