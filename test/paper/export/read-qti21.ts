import { all, one, resourcesOf, unzip } from './read-xml.js';

// As much of QTI 2.1's response processing as the export uses. A response that was not given matches nothing.

const sorted = (value) => [value].flat().sort((a, b) => a.localeCompare(b));
const OPERATORS = {
  and: (...truths) => truths.every(Boolean),
  gte: (a, b) => a >= b,
  lte: (a, b) => a <= b,
  sum: (a, b) => a + b,
  divide: (a, b) => a / b,
  multiple: (...values) => values.flat(),
  member: (value, list) => list?.includes(value),
  match: (a, b) => a !== undefined && sorted(a).join() === sorted(b).join(),
};

function process(item, responses) {
  const state = { ...responses };
  const declared = (id) => all(item, 'responseDeclaration').find((each) => each.attributes.identifier === id);
  const value = ({ name, attributes, children, text }) => {
    if (name === 'baseValue') return attributes.baseType === 'float' ? Number(text) : text;
    if (name === 'variable') return state[attributes.identifier];
    if (name === 'correct') return all(declared(attributes.identifier), 'value').map((each) => each.text);
    return OPERATORS[name](...children.map(value));
  };
  const run = ({ name, attributes, children }) => {
    if (name === 'setOutcomeValue') state[attributes.identifier] = value(children[0]);
    else
      children
        .find((branch) => value(branch.children[0]))
        ?.children.slice(1)
        .forEach(run);
  };
  one(item, 'responseProcessing').children.forEach(run);
  return state;
}

function responseOf(label, typed) {
  const isNumber = /\d/.test(typed);
  const chosen = typed.split(', ').map((letter) => `${label}_${letter.toUpperCase()}`);
  return [`RESPONSE_${label.replace('.', '_')}`, isNumber ? Number(typed) : chosen];
}

export function readQti21(bytes) {
  return resourcesOf(unzip(bytes), 'imsqti_item_xmlv2p1').map((node) => {
    const feedbacks = all(node, 'modalFeedback');
    const score = (answers) => {
      const state = process(
        node,
        Object.fromEntries(Object.entries(answers).map((each) => responseOf(...each))),
      );
      const given = feedbacks
        .slice(0, -1)
        .filter(({ attributes }) => state.FEEDBACK.includes(attributes.identifier));
      return { marks: state.SCORE, feedback: given.map(({ text }) => text).join(' ') };
    };
    return { node, text: one(node, 'itemBody').text, solution: feedbacks.at(-1).text, score };
  });
}
