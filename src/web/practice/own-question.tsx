import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/message/input-error.js';
import { fieldsIn, ownQuestion } from '../../student/practice/own-question.js';
import { UNTOUCHED } from '../../student/practice/saved.js';
import { Title } from '../views/pieces.js';
import type { Props } from './navigation.js';
import { OwnForm } from './own-form.js';
import { QuestionBody } from './question.js';

/** A question made from the numbers in the address, or the form that makes one. It is no part of progress. */
export function OwnPage({ practice, query }: Props & { readonly query: string }): VNode {
  const { conventions, credits } = practice.contents;
  const [attempt, change] = useState(UNTOUCHED);
  const fields = useMemo(() => fieldsIn(query), [query]);
  const { question, fault } = useMemo(() => {
    try {
      return { question: query === '' ? undefined : ownQuestion(fields, conventions).question };
    } catch (error) {
      if (error instanceof InputError) return { fault: error.message };
      throw error;
    }
  }, [query]);
  const form = <OwnForm practice={practice} initial={fields} fault={fault} />;
  return (
    <>
      <Title>Your own question</Title>
      {question ? (
        <>
          <QuestionBody
            task={{ question, credits }}
            attempt={attempt}
            stage="practice"
            change={change}
            unsaved={undefined}
          />
          <details class="own-change">
            <summary>Change the numbers or the metric</summary>
            {form}
          </details>
          <p class="aside">
            This page’s address holds the question, so you can bookmark it or send it to someone. Your answer
            is not saved, and does not count in your progress.
          </p>
        </>
      ) : (
        <>
          <p class="lead">
            Type the numbers from your notes or a past paper, and check your answer to it here.
          </p>
          {form}
        </>
      )}
    </>
  );
}
