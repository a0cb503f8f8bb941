import { codeInLine } from '../../core/question/code.js';

const NAMED = ['unit', 'topic', 'problem', 'paper', 'sitting'] as const;

/** What the part of the address after `#` asks for. Only a question code does not begin with a slash. */
export type Route =
  | { readonly view: 'home' | 'progress' }
  | { readonly view: 'own'; readonly query: string }
  | { readonly view: (typeof NAMED)[number] | 'question'; readonly name: string };

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function routeOf(fragment: string): Route {
  const own = /^#?\/own\/?(?:\?(.*))?$/s.exec(fragment);
  if (own) return { view: 'own', query: own[1] ?? '' };
  const text = decoded(fragment.replace(/^#/, ''));
  if (text !== '' && !text.startsWith('/')) return { view: 'question', name: text };
  const [, view, ...rest] = text.split('/');
  const named = NAMED.find((each) => each === view);
  if (named) return { view: named, name: rest.join('/') };
  return { view: view === 'progress' ? view : 'home' };
}

export function linkTo(route: Route): string {
  if (route.view === 'own') return route.query === '' ? '#/own' : `#/own?${route.query}`;
  if (!('name' in route)) return route.view === 'home' ? '#/' : `#/${route.view}`;
  const name = route.name.split('/').map(encodeURIComponent).join('/');
  return route.view === 'question' ? `#${name}` : `#/${route.view}/${name}`;
}

/** The code in what a student typed or pasted, which may be a whole line or link. */
export function codeIn(typed: string): string {
  return decoded(codeInLine(typed).replace(/^(?:\w+:\/\/[^#]*|[^#]*\.html?)?#/, '')).trim();
}
