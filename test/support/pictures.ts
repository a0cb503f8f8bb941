import { encode } from 'fast-png';

/** A PNG of one shade of grey. */
export const png = (shade, width = 64, height = 32) =>
  encode({ width, height, channels: 1, data: new Uint8Array(width * height).fill(shade) });

export const base64 = (bytes) => Buffer.from(bytes).toString('base64');

export const [TREE, ANSWER] = [png(40), png(200)];

/** A problem with one picture on its sheet and another only in its solution. */
export const PICTURED = {
  'alarm.yaml': `title: An alarm
variables:
  fires: random(20, 900)
stem: |
  It was tested as shown.

  ![A tree of {{fires}} fires & <no> "smoke"](figures/tree.png){width=50%}
parts:
  - prompt: How many fires were there?
    answer: fires
    as: count
    explain: |
      ![The tree, filled in](answer.png)
`,
  'figures/tree.png': TREE,
  'answer.png': ANSWER,
};
