import { all, one, resourcesOf, shown, unzip } from './read-xml.js';

// Canvas's rules: a typed number is rounded to 4 places, an end smaller than 0.0001 may be lost, and every range
// that is listed is right, whatever score goes with it.

const kept = (node) => (Math.abs(Number(node.text)) < 0.0001 ? 0 : Number(node.text));

function isRight(item, type, typed) {
  const conditions = all(item, 'respcondition');
  if (type === 'numerical_question') {
    const value = Number(Number(typed).toFixed(4));
    return conditions.some(
      (c) => one(c, 'vargte') && kept(one(c, 'vargte')) <= value && value <= kept(one(c, 'varlte')),
    );
  }
  const chosen = all(item, 'response_label').find(
    ({ text }) => text === typed || shown(text).startsWith(`${typed}. `),
  );
  return conditions.some((c) => one(c, 'setvar') && one(c, 'varequal').text === chosen.attributes.ident);
}

export function readCanvas(bytes) {
  return resourcesOf(unzip(bytes), 'imsqti_xmlv1p2')
    .flatMap((root) => all(root, 'item'))
    .map((node) => {
      const fields = Object.fromEntries(
        all(node, 'qtimetadatafield').map(({ children }) => children.map((c) => c.text)),
      );
      const html = one(node, 'mattext').text;
      return {
        node,
        name: node.attributes.title,
        type: fields.question_type,
        weight: Number(fields.points_possible),
        html,
        text: shown(html),
        solution: shown(one(node, 'itemfeedback').text),
        mark: (typed) => ({ share: Number(isRight(node, fields.question_type, typed)) }),
      };
    });
}

export const lengthsInCanvas = (bytes) =>
  readCanvas(bytes).map(({ node, html }) => ({
    text: html.length,
    solution: one(one(node, 'itemfeedback'), 'mattext').text.length,
  }));
