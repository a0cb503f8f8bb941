import type { VNode } from 'preact';
import { listedBriefly } from '../../../core/message/phrase.js';
import { Button } from '../../views/pieces.js';
import { fileNameOf } from '../class/files.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { saveFile } from '../save-file.js';
import type { ClassProps } from '../screen.js';

interface MisplacedProps extends Pick<ClassProps, 'studio' | 'open'> {
  readonly paths: readonly string[];
}

/** Files that stop the marking. A class that is kept in the browser has no other way to be rid of them. */
export function Misplaced({ studio, open, paths }: MisplacedProps): VNode {
  const action = useAction(studio);
  const setAside = (): unknown =>
    open.run('setAside', paths, { doing: 'Setting aside', did: `Set aside ${listedBriefly(paths)}` });
  return (
    <section>
      <h2>Nothing can be marked yet</h2>
      <p class="aside">
        What is listed here looks meant for markscheme, but would not be read, so a total could be wrong. Look
        at it, and set it aside. Then drop in any responses that it holds, and give any marks.
      </p>
      <ul class="list received">
        {paths.map((path) => {
          const file = open.files.get(path);
          return (
            <li key={path} class="with-tools">
              <span>
                <bdi class="name">{path}</bdi>
              </span>
              {file && (
                <Button look="quiet" onClick={() => saveFile(fileNameOf(path), file)}>
                  Save a copy<span class="unseen"> of {path}</span>
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <Fault text={action.fault} />
      <div class="actions onward">
        <Button look="primary" onClick={() => action.start(setAside)}>
          Set {paths.length > 1 ? 'them' : 'it'} aside
        </Button>
      </div>
    </section>
  );
}
