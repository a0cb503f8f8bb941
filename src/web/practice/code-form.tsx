import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../message/input-error.js';
import { codeOf } from '../../question/code.js';
import { questionFor } from '../../practice/questions.js';
import { codeIn } from './route.js';
import { sentence } from '../views/wording.js';
import { AS_TYPED } from '../views/pieces.js';
import { go, type Props } from './navigation.js';

export function CodeForm({ practice, initial = '' }: Props & { readonly initial?: string }): VNode {
  const [typed, setTyped] = useState(initial);
  const [fault, setFault] = useState('');
  const open = (event: Event): void => {
    event.preventDefault();
    try {
      go({ view: 'question', name: codeOf(questionFor(practice.contents, codeIn(typed))) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(sentence(error.message));
    }
  };
  return (
    <form class="card code-form" onSubmit={open}>
      <label for="code">Question code</label>
      <p id="code-help">It is printed under each question on your sheet.</p>
      <div class="row">
        <input
          {...AS_TYPED}
          id="code"
          value={typed}
          placeholder="name/XXXX-XXXX"
          enterkeyhint="go"
          aria-describedby="code-help code-fault"
          aria-invalid={fault !== ''}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="primary">Open</button>
      </div>
      <p id="code-fault" role="alert">
        {fault}
      </p>
    </form>
  );
}
