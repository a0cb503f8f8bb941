import type { ComponentChildren, VNode } from 'preact';
import type { Practice } from '../../student/practice/practice.js';
import { inTerms } from '../../core/problem/terms.js';
import type { Skill } from '../../core/question/skill.js';
import { nameOf } from '../views/wording.js';
import { Button, type ButtonProps, type Fact, Facts } from '../views/pieces.js';
import { linkTo, type Route } from './route.js';

export interface Props {
  readonly practice: Practice;
}

export function go(route: Route): void {
  location.hash = linkTo(route);
  // A problem with one variant comes round at the same address.
  scrollTo(0, 0);
}

interface RowProps {
  readonly route: Route;
  readonly name: string;
  readonly facts: readonly Fact[];
  /** Shown at the right. */
  readonly children?: ComponentChildren;
}

/** An item of a list of links. */
export function Row({ route, name, facts, children }: RowProps): VNode {
  return (
    <li>
      <a href={linkTo(route)}>
        <span>
          <span class="name">{name}</span>
          <Facts items={facts} />
        </span>
        {children}
      </a>
    </li>
  );
}

export const topicName = ({ contents }: Practice, topic: string): string =>
  inTerms(nameOf(topic), contents.conventions?.terms);

export const skillName = ({ contents }: Practice, { name }: Skill): string =>
  inTerms(name, contents.conventions?.terms);

export function WeakSpotButton({ practice, look }: Props & Pick<ButtonProps, 'look'>): VNode {
  const practise = (): void => {
    const code = practice.dealWeakSpot();
    if (code) go({ view: 'question', name: code });
  };
  return (
    <Button look={look} onClick={practise}>
      {practice.history.length > 0 ? 'Practise my weak spots' : 'Start with an easy one'}
    </Button>
  );
}
