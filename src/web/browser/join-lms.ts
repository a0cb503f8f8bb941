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

/**
 * Begins a visit, if an LMS launched the page as a SCORM activity: its API is then in a frame around the page, or
 * around the one that opened it. `onLeaving` is the last chance to save.
 */
export function joinLms(onLeaving?: () => void): Lms | 'refused' | undefined {
  const api = apiAbove(window) ?? apiAbove((top?.opener as Window | null) ?? null);
  const lms = api && Lms.begin(api);
  if (!lms) return api && 'refused';
  addEventListener('pagehide', () => {
    onLeaving?.();
    lms.finish();
  });
  // A visit that has finished cannot go on.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return lms;
}
