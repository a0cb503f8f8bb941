import type { VNode } from 'preact';
import type { Practice } from '../../practice/practice.js';
import { weakSpot } from '../../practice/progress.js';
import { Button, type ButtonProps } from '../views/pieces.js';
import { linkTo, type Route } from './route.js';

export interface Props {
  readonly practice: Practice;
}

export function go(route: Route): void {
  location.hash = linkTo(route);
  // A problem with one variant comes round at the same address.
  scrollTo(0, 0);
}

export function WeakSpotButton({ practice, look }: Props & Pick<ButtonProps, 'look'>): VNode {
  const practise = (): void => {
    const problem = weakSpot(practice.contents.problems, practice.history);
    if (problem) go({ view: 'question', name: practice.deal(problem) });
  };
  return (
    <Button look={look} onClick={practise}>
      {practice.history.length > 0 ? 'Practise my weak spots' : 'Start with an easy one'}
    </Button>
  );
}
