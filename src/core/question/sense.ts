import { plainText } from './plain-text.js';
import type { Part, Question } from './question.js';

/**
 * What a prompt takes its number to be, which an answer may then say again: the size of a rise or of a fall, a
 * change with its sign, the least that will do, or the point above or below which something holds.
 */
export type Sense = 'rise' | 'fall' | 'change' | 'least' | 'above' | 'below';

export const RISING =
  'more|extra|higher|greater|larger|longer|up|ris(?:es?|en)|rose|raises?|gains?|grows?|(?:increase|improve)[sd]?';
export const FALLING =
  'fewer|less|lower|smaller|shorter|down|falls?|fell|drops?|reduction|(?:decrease|reduce)[sd]?';

const holds = (text: string, words: string): boolean => new RegExp(`\\b(?:${words})\\b`, 'i').test(text);

export function senseOf({ definition }: Part, question: Question): Sense | undefined {
  const prompt = plainText(definition.prompt, question);
  if (holds(prompt, 'as (?:a )?negative')) return 'change';
  if (holds(prompt, 'above wh(?:at|ich)')) return 'above';
  if (holds(prompt, 'below wh(?:at|ich)')) return 'below';
  // Only the words that ask count: "it finds one more; by how much does the cost fall?" asks for a fall.
  const [asking = ''] = /\bby how (?:much|many)[^.?]*|\bhow (?:much|many|far) \S+/i.exec(prompt) ?? [];
  const [rises, falls] = [holds(asking, RISING), holds(asking, FALLING)];
  if (rises !== falls) return rises ? 'rise' : 'fall';
  const least =
    'how (?:many|large)[^.?]* (?:needs?|needed|must|have to)|(?:find|what is) the (?:smallest|fewest|least|lowest)';
  return holds(prompt, least) ? 'least' : undefined;
}
