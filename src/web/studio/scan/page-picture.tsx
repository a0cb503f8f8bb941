import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pagePath } from '../../../workflow/scan/paths.js';
import type { OpenClass } from '../class/open-class.js';

/** The whole of a scanned page. */
export function PagePicture({
  open,
  id,
  alt,
}: {
  readonly open: OpenClass;
  readonly id: string;
  readonly alt: string;
}): VNode | null {
  const [address, setAddress] = useState<string>();
  const file = open.files.get(pagePath(id));
  useEffect(() => {
    const made = file && URL.createObjectURL(file);
    setAddress(made);
    return () => made && URL.revokeObjectURL(made);
  }, [id, file?.size]);
  return address ? <img class="scanned-page" src={address} alt={alt} /> : null;
}
