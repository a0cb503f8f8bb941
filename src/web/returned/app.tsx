import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_HAND_IN_BYTES } from '../../class/intake/responses/hand-in-line.js';
import { quoted } from '../../core/message/phrase.js';
import type { Contents } from '../../student/homework/contents.js';
import { handInFor } from '../../student/homework/handing-in.js';
import { feedbackFor } from '../../student/homework/returned.js';
import type { SavedKey } from '../browser/saved-key.js';
import { OpenForm } from '../views/open-form.js';
import { Button, Title } from '../views/pieces.js';

interface Props {
  readonly contents: Contents;
  readonly show: (html: string) => void;
  readonly saved: SavedKey;
}

const NOT_HERE =
  'this page has no feedback for it. Your marking may not be finished, or you may have handed in other work. If neither is so, ask your instructor for your feedback';

/** Gives the reason, if the key opens nothing. */
function openWith({ contents, show }: Props, returnKey: string | undefined): string | undefined {
  const html = returnKey === undefined ? undefined : feedbackFor(contents, returnKey);
  if (html === undefined) return NOT_HERE;
  show(html);
  return undefined;
}

/** The id only finds the work that this browser has saved. It is the key in that work that opens the feedback. */
function FromSavedWork(props: Props): VNode {
  function open(typed: string): string | undefined {
    const returnKey = props.saved.inBrowser(typed);
    if (returnKey === undefined)
      return 'This browser has no saved work under that. Check the spelling, or open your handed-in file instead.';
    const why = openWith(props, returnKey);
    return why && `This browser has your work, but ${why}.`;
  }
  return (
    <OpenForm
      id="who"
      label="Your student id or email"
      help="If you did the homework in this browser, and did not close your sheet."
      button="Open my feedback"
      open={open}
    />
  );
}

function FromFile(props: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  async function faultIn(file: File): Promise<string | undefined> {
    const handIn = handInFor(props.contents, file.size > MOST_HAND_IN_BYTES ? '' : await file.text());
    return 'fault' in handIn ? handIn.fault : openWith(props, handIn.returnKey);
  }
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const why = await faultIn(file).catch(() => 'the browser could not read it');
    // So that the same file can be chosen again.
    input.value = '';
    setFault(why && `${quoted(file.name)} was not opened: ${why}.`);
  }
  return (
    <div class="card">
      <p>On any device, the file that you handed in opens it. Your course page may have a copy.</p>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void open(currentTarget)} />
      <Button onClick={() => picker.current?.click()}>Open a handed-in file</Button>
      <p role="alert" class="fault">
        {fault}
      </p>
    </div>
  );
}

export function App(props: Props): VNode {
  const { contents, saved } = props;
  const { course, paper } = contents;
  return (
    <>
      <header class="masthead">
        <span class="brand">markscheme</span>
      </header>
      <main>
        <p class="eyebrow">{[course, 'Marks and feedback'].filter(Boolean).join(' · ')}</p>
        <Title>{paper}</Title>
        <p class="lead">This homework has been marked. Your feedback opens only with your own work.</p>
        {saved.inLms === undefined ? (
          <FromSavedWork {...props} />
        ) : (
          <p class="notice">Your course page has your work, but {NOT_HERE}.</p>
        )}
        <FromFile {...props} />
      </main>
      <footer>Works offline. This page sends nothing to anyone.</footer>
    </>
  );
}
