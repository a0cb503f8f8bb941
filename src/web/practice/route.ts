/** What the part of the address after `#` asks for. Only a question code does not begin with a slash. */
export type Route =
  | { readonly view: 'home' | 'progress' }
  | { readonly view: 'topic' | 'problem' | 'paper' | 'question'; readonly name: string };

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function routeOf(fragment: string): Route {
  const text = decoded(fragment.replace(/^#/, ''));
  if (text !== '' && !text.startsWith('/')) return { view: 'question', name: text };
  const [, view, ...rest] = text.split('/');
  if (view === 'topic' || view === 'problem' || view === 'paper') return { view, name: rest.join('/') };
  return { view: view === 'progress' ? view : 'home' };
}

export function linkTo(route: Route): string {
  if (!('name' in route)) return route.view === 'home' ? '#/' : `#/${route.view}`;
  const name = route.name.split('/').map(encodeURIComponent).join('/');
  return route.view === 'question' ? `#${name}` : `#/${route.view}/${name}`;
}

/** The code in what a student typed or pasted, which may be a whole link. */
export function codeIn(typed: string): string {
  return decoded(typed.replace(/^(?:\w+:\/\/[^#]*|[^#]*\.html?)?#/, '')).trim();
}
