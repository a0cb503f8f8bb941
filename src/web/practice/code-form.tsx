import type { VNode } from 'preact';
import { InputError } from '../../core/message/input-error.js';
import { questionFor } from '../../student/practice/questions.js';
import { codeOf } from '../../core/question/code.js';
import { OpenForm } from '../views/open-form.js';
import { sentence } from '../views/wording.js';
import { go, type Props } from './navigation.js';
import { codeIn } from './route.js';

export function CodeForm({ practice, initial }: Props & { readonly initial?: string }): VNode {
  const open = (typed: string): string | undefined => {
    try {
      go({ view: 'question', name: codeOf(questionFor(practice.contents, codeIn(typed))) });
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return sentence(error.message);
      throw error;
    }
  };
  return (
    <OpenForm
      id="code"
      label="Question code"
      help="It is printed under each question on your sheet."
      button="Open"
      placeholder="name/XXXX-XXXX"
      initial={initial}
      open={open}
    />
  );
}
