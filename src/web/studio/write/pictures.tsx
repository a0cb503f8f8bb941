import { base64 } from '@scure/base';
import type { VNode } from 'preact';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { TOO_LARGE } from '../../../core/problem/pictures.js';
import { Button } from '../../views/pieces.js';
import { bytesOf } from '../class/files.js';
import { DropZone } from '../controls/drop-zone.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import type { ProblemProps } from './workbench.js';

/** The pictures that a problem's texts may show. */
export function Pictures({ studio, id, problem }: ProblemProps): VNode {
  const action = useAction(studio);
  const pictures = Object.entries(problem.pictures ?? {});
  const keep = (kept: readonly (readonly [string, string])[]): void =>
    studio.library.keep(id, {
      ...(studio.library.ownProblem(id) ?? problem),
      pictures: Object.fromEntries(kept),
      isSaved: false,
    });

  async function read(file: File): Promise<readonly [string, string]> {
    if (!/\.(png|jpe?g)$/i.test(file.name)) throw new InputError(`${file.name}: choose a PNG or a JPEG`);
    if (file.size > LIMITS.pictureBytes) throw new InputError(`${file.name}: ${TOO_LARGE}`);
    return [file.name, base64.encode(await bytesOf(file))];
  }

  return (
    <section class="card" aria-label="Pictures">
      {pictures.map(([path]) => (
        <p key={path} class="with-tools">
          <span>
            To show it, write <code>![what it shows]({path.replaceAll(' ', '%20')})</code>
          </span>
          <Button look="quiet" onClick={() => keep(pictures.filter(([each]) => each !== path))}>
            Remove<span class="unseen"> {path}</span>
          </Button>
        </p>
      ))}
      <DropZone
        label="Add pictures…"
        accept=".png,.jpg,.jpeg"
        multiple
        onFiles={(files) =>
          action.start(async () => keep([...pictures, ...(await Promise.all(files.map(read)))]))
        }
      >
        PNG or JPEG, for the stem, a prompt, a hint or an explanation.
      </DropZone>
      <Fault text={action.fault} />
    </section>
  );
}
