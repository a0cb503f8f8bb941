import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
  );

/** Each character stands for one byte. */
export const withBytesChanged = (zip, from, to) =>
  Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(from, to), 'latin1');

export const moodleText = (html) =>
  `<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body>${html}</body></html>`;

export const canvasText = (name, html) =>
  `<html><head><title>Week 1: ${name}</title></head><body><h1>Week 1: ${name}</h1>\n<div>${html}</div></body></html>`;

/** Each row is the participant's number, name, email and time, and perhaps their status. */
export const worksheetOf = (...rows) =>
  [
    '\uFEFFIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
    ...rows.map(
      ([number, name, email, time, status = 'Submitted for grading']) =>
        `"Participant ${number}","${name}",${email},"${status}",,100.00,Yes,"${time}",-,`,
    ),
  ].join('\n');

function delivered(zip, recipientOf) {
  const pages = Object.entries(unzipSync(zip)).map(([name, bytes]) => [recipientOf(name), strFromU8(bytes)]);
  return Object.fromEntries(pages);
}

/** Pages by participant number, by the rule of Moodle's importer: name, number, plugin's kind, plugin, file. */
export const deliveredByMoodle = (zip) =>
  delivered(zip, (name) => {
    const [, number, kind, plugin] = name.split('_');
    const isTaken =
      !/^[.~]/.test(name) && /^\d+$/.test(number) && `${kind}_${plugin}` === 'assignsubmission_file';
    return isTaken ? number : 'ignored';
  });

/** Pages by user id, by the rule of Canvas's: the first two numbers are the user's and one of their files'. */
export const deliveredByCanvas = (zip, attachments) =>
  delivered(zip, (name) => {
    const pieces = name.split('_');
    const [user, attachment] = pieces.filter((piece) => /^\d+$/.test(piece));
    return attachments[user]?.includes(Number(attachment)) && !pieces.at(-1).startsWith('link')
      ? user
      : 'ignored';
  });
