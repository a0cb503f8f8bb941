import { memo } from '../memo.js';
import { branchTaken } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import type { Answer } from './question.js';

export interface Skill {
  /** As the topic of the same subject is called, where there is one. */
  readonly id: string;
  readonly name: string;
  /** The ids of the steps that test it. */
  readonly steps: RegExp;
}

const skill = (id: string, name: string, steps: string): Skill => ({
  id,
  name,
  steps: new RegExp(`^(?:${steps})$`),
});

const CELLS = skill('confusion-matrix', 'Confusion matrix', 'Σ?[TF][PN]');

/** No step names it: the answer is the points themselves. */
const CURVES = skill('curves', 'Plotting curves', '(?!)');

/** In teaching order. */
export const SKILLS: readonly Skill[] = [
  CELLS,
  skill('accuracy', 'Accuracy', 'accuracy|error rate'),
  skill('precision', 'Precision', 'precision'),
  skill('recall', 'Recall', 'recall|sensitivity|TPR|FNR'),
  skill('specificity', 'Specificity', 'specificity|TNR|FPR'),
  skill('predictive-values', 'Predictive values', 'PPV|NPV'),
  skill('f1', 'F1', 'F1'),
  skill('f-beta', 'F-beta', 'F[\\d.]+'),
  skill('baseline', 'Baselines', 'baseline accuracy'),
  skill('balanced-accuracy', 'Balanced accuracy', 'balanced accuracy|J'),
  skill('mcc', 'MCC', 'MCC'),
  skill('prevalence', 'Prevalence', 'prevalence'),
  skill('likelihood-ratios', 'Likelihood ratios', 'LR[-+−]'),
  skill('cost', 'Costs', 'cost'),
  CURVES,
  skill('auc', 'AUC', 'AUC( of .+)?|pairs in order|tied pairs'),
  skill('ranking', 'Ranked lists', '(precision|recall)@.+|R-precision|reciprocal rank'),
  skill('average-precision', 'Average precision', 'M?AP|interpolated (AP|precision)'),
  skill('ndcg', 'DCG and NDCG', '[IN]?DCG@.+'),
  skill('lift', 'Lift', 'lift'),
  skill(
    'averages',
    'Averages over classes',
    '(macro|micro|weighted) (precision|recall|specificity|F[\\d.]+)',
  ),
  skill('kappa', 'Agreement and kappa', '(.+ )?(κ|p_[oe])|(observed )?agreement'),
  skill('confidence-intervals', 'Confidence intervals', 'SE|margin|(lower|upper) limit'),
  skill('significance', 'Significance tests', 'McNemar|sign test|binomial.*'),
  skill('calibration', 'Calibration', 'Brier score|log loss|ECE'),
];

const skillNamed = memo((id: string) => SKILLS.find(({ steps }) => steps.test(id)));

/** With a row and a column below it, `n` is a cell of a larger matrix. */
const skillOfStep = ({ id, subscript }: Step): Skill | undefined =>
  id === 'n' && subscript !== undefined ? CELLS : skillNamed(id);

/** A ratio of cells is some rate, and no longer a count. */
const isNewQuantity = (node: Working): boolean =>
  node.kind === 'operation' && ['multiply', 'divide', 'power'].includes(node.operator.name);

/**
 * The skill that an answer tests: that of the metric which it asks for, and not of the steps on the way there. A sum,
 * a difference or a choice tests a skill only if it is worked from that skill's steps and from constants alone.
 */
export function skillOf(answer: Answer): Skill | undefined {
  if (answer.kind === 'written') return answer.curve && CURVES;
  const found = new Set<Skill | undefined>();
  const reached = new Set<Working>();
  if (answer.kind === 'number') reached.add(answer.working);
  if (answer.kind === 'choice') for (const { truth } of answer.options) reached.add(truth);
  for (const node of reached) {
    if (node.kind === 'given' || isNewQuantity(node)) found.add(undefined);
    if (node.kind === 'step') {
      const own = skillOfStep(node);
      if (own) found.add(own);
      else reached.add(node.body);
    }
    if (node.kind === 'operation')
      for (const operand of node.operator.name === 'if' ? [branchTaken(node.operands)] : node.operands)
        reached.add(operand);
  }
  return found.size === 1 ? [...found][0] : undefined;
}
