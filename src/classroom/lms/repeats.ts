import type { Submission } from '../responses/submission.js';
import { senderKey } from './recognise.js';

/**
 * A second download holds most of the first again, and a student may hand in both the file and the line. Only the
 * last copy is kept. But someone who has sent nothing new keeps their place in the order of reading, so that the
 * second download does not displace a correction that came between the two.
 */
export function withoutRepeats(submissions: readonly Submission[]): Submission[] {
  const all = submissions.map((submission, index) => {
    const { uploader, who, sheet, answers, fault, paper, time } = submission;
    const sender = uploader ? senderKey(uploader) : String(index);
    const content = JSON.stringify([sender, who.id, sheet, answers, fault, paper, time]);
    return { submission, index, sender, content };
  });
  const firstRead = new Map(all.toReversed().map(({ content, index }) => [content, index]));
  const lastRead = new Map(all.map(({ content, index }) => [content, index]));
  const sound = all.filter(({ submission }) => submission.fault === undefined);
  const lastNews = new Map(sound.map(({ sender, content }) => [sender, firstRead.get(content)]));
  return all
    .filter(({ content, index }) => lastRead.get(content) === index)
    .map(({ submission, sender, index }) => ({
      submission,
      rank: Math.min(index, lastNews.get(sender) ?? index),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ submission }) => submission);
}
