import { senderKey, type Submission } from './submission.js';

/** Undefined unless an LMS or a form has recorded enough of it to know it again. */
function senderOf({ uploader, who, sheet, time, isTimeRecorded }: Submission): string | undefined {
  if (uploader) return senderKey(uploader);
  return isTimeRecorded && time ? JSON.stringify([who.id, who.email, who.name, sheet]) : undefined;
}

/**
 * A second download or export holds most of the first again, and a student may hand in both the file and the line.
 * Only the last copy is kept. But someone who has sent nothing new keeps their place in the order of reading, so
 * that the second download does not displace a correction that came between the two.
 */
export function withoutRepeats(submissions: readonly Submission[]): Submission[] {
  const all = submissions.map((submission, index) => {
    const { who, sheet, answers, fault, paper, time } = submission;
    const sender = senderOf(submission);
    const content = sender ? JSON.stringify([sender, who.id, sheet, answers, fault, paper, time]) : index;
    return { submission, index, sender, content };
  });
  const firstRead = new Map(all.toReversed().map(({ content, index }) => [content, index]));
  const lastRead = new Map(all.map(({ content, index }) => [content, index]));
  const sound = all.filter(({ submission, sender }) => sender && submission.fault === undefined);
  const newestFirstRead = new Map(sound.map(({ sender, content }) => [sender, firstRead.get(content)]));
  return all
    .filter(({ content, index }) => lastRead.get(content) === index)
    .map(({ submission, sender, index }) => ({
      submission,
      rank: Math.min(index, newestFirstRead.get(sender) ?? index),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ submission }) => submission);
}
