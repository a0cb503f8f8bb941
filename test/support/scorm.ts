/**
 * Holds scorm-again's API to the standard's limits, which it relaxes. Like Moodle, it sends only the values that have
 * changed since it last tried to, into `server.data`. It uses nothing from outside itself, so a page can run its text.
 */
export function strictApi(Scorm12API, server) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromFlattenedJSON(server.data);
  const tried = { ...server.data };
  const written = {};
  function commit() {
    const changed = Object.entries(written).filter(([element, value]) => tried[element] !== value);
    Object.assign(tried, written);
    if (!server.isDown) Object.assign(server.data, Object.fromEntries(changed));
    return String(!server.isDown);
  }
  return {
    LMSInitialize: (nothing) => api.LMSInitialize(nothing),
    LMSGetValue: (element) => api.LMSGetValue(element),
    LMSSetValue(element, value) {
      const fits = value.length <= (element === 'cmi.suspend_data' ? 4096 : 255);
      const result = fits ? api.LMSSetValue(element, value) : 'false';
      if (result === 'true') written[element] = value;
      else (server.refused ??= []).push(element);
      return result;
    },
    LMSCommit: (nothing) => (api.LMSCommit(nothing) === 'true' ? commit() : 'false'),
    LMSFinish: (nothing) => (api.LMSFinish(nothing) === 'true' ? commit() : 'false'),
  };
}

/** What an LMS holds for one student. */
export const serverFor = (username) => ({ data: { 'cmi.core.student_id': username } });

/** The cells of that student's row in a report, in order. */
export function responsesIn({ data }) {
  const count = Object.keys(data).filter((element) => /^cmi\.interactions\.\d+\.id$/.test(element)).length;
  return Array.from(
    { length: count },
    (_, index) => data[`cmi.interactions.${index}.student_response`] ?? '',
  );
}

/** Text that does not deflate much, the same each time. */
export function essayOf(length) {
  let state = 1;
  const letter = () => 'abcdefghijklmnopqrstuvwxyz      '[(state = (state * 48_271) % 2_147_483_647) % 32];
  return Array.from({ length }, letter).join('');
}
