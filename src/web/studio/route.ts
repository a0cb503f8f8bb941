/** The part of the address after `#`: `CLASS/SCREEN/MORE`, where any of them may be empty. */
export interface Route {
  readonly classId: string;
  readonly screen: string;
  /** Whatever the screen wants to keep in the address, such as the part being marked. */
  readonly more: string;
}

export function routeOf(fragment: string): Route {
  const [classId = '', screen = '', ...more] = fragment.replace(/^#/, '').split('/');
  try {
    return { classId, screen, more: decodeURIComponent(more.join('/')) };
  } catch {
    return { classId, screen, more: '' };
  }
}

export function linkTo({ classId, screen, more }: Route): string {
  return `#${classId}/${screen}${more && `/${encodeURIComponent(more)}`}`;
}
