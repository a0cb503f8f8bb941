import { strFromU8, unzipSync } from 'fflate';

const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };
export const decode = (text) =>
  text.replace(
    /&(?:#(\d+)|(amp|lt|gt|quot));/g,
    (_, code, name) => NAMED[name] ?? String.fromCodePoint(code),
  );

const TOKEN =
  /<\?.*?\?>|<!\[CDATA\[(?<raw>.*?)\]\]>|<\/(?<close>[\w:]+)>|<(?<open>[\w:]+)(?<attributes>(?: [\w:-]+="[^"<]*")*) ?(?<empty>\/)?>|(?<text>[^<]+)/gsy;

/** A tree of `{ name, attributes, children, text }`. Throws on anything that is not well formed. */
export function parseXml(xml) {
  const open = [{ name: '', attributes: {}, children: [], text: '' }];
  let read = 0;
  for (const { 0: token, groups } of xml.matchAll(TOKEN)) {
    read += token.length;
    if (/&(?!#\d+;|(amp|lt|gt|quot);)|\]\]>/.test(groups.text ?? '')) throw new Error(`unescaped: ${token}`);
    open.at(-1).text += groups.raw ?? decode(groups.text ?? '');
    if (groups.open) {
      const pairs = [...groups.attributes.matchAll(/([\w:-]+)="([^"]*)"/g)];
      const attributes = Object.fromEntries(pairs.map(([, key, value]) => [key, decode(value)]));
      const node = { name: groups.open, attributes, children: [], text: '' };
      open.at(-1).children.push(node);
      if (!groups.empty) open.push(node);
    }
    if (groups.close) {
      const node = open.pop();
      if (node.name !== groups.close) throw new Error(`<${node.name}> is closed by ${token}`);
      open.at(-1).text += node.text;
    }
  }
  if (read < xml.length || open.length !== 1)
    throw new Error(`not well formed at: ${xml.slice(read, read + 80)}`);
  return open[0];
}

export function all(node, name, found = []) {
  for (const child of node.children) {
    if (child.name === name) found.push(child);
    all(child, name, found);
  }
  return found;
}
export const one = (node, name) => all(node, name)[0];

/** The words that a browser would show. */
export const shown = (html) => parseXml(html).text;

export function unzip(bytes) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, data]) => [path, strFromU8(data)]));
}

/** The root elements of a package's resources of one type, found through its manifest. */
export function resourcesOf(files, type) {
  return all(parseXml(files['imsmanifest.xml']), 'resource')
    .filter(({ attributes }) => attributes.type === type)
    .map(({ attributes }) => parseXml(files[attributes.href]).children[0]);
}
