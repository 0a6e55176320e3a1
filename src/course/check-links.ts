import { join } from 'node:path';
import { Parser } from 'htmlparser2';
import { readText } from './files.ts';
import { listFiles } from './imports.ts';
import { underBase } from './site-url.ts';

// Any other origin is somebody else's, and the build asks nothing of it.
const ORIGIN = 'http://site.invalid';

function readHtml(path: string) {
  const [ids, links] = [new Set(['']), new Set<string>()];
  new Parser({
    onattribute(name, value) {
      if (name === 'id') ids.add(value);
      if (name === 'href' || name === 'src') links.add(value);
    },
  }).end(readText(path));
  return { ids, links };
}

/** Throws if a built page links to a page, file or heading that is not there. Returns how many it checked. */
export function checkLinks(builtSite: string, base: string): number {
  // Keyed under the base, so that a link which forgets the base is found broken.
  const files = new Map(
    listFiles('**/*.*', builtSite).map((file) => [
      underBase(base, `/${file}`.replace(/\/index\.html$/, '/')),
      file.endsWith('.html') ? readHtml(join(builtSite, file)) : undefined,
    ]),
  );
  const links = [...files].flatMap(([from, page]) =>
    [...(page?.links ?? [])]
      .map((link) => ({ from, link, url: new URL(link, ORIGIN + from) }))
      .filter(({ url }) => url.origin === ORIGIN),
  );
  const broken = links.filter(({ url }) => {
    const [path, id] = [decodeURI(url.pathname), decodeURIComponent(url.hash.slice(1))];
    return !files.has(path) || files.get(path)?.ids.has(id) === false;
  });
  if (broken.length === 0) return links.length;
  throw new Error(
    `Broken links:\n${broken.map(({ from, link }) => `  ${from} -> ${link}`).join('\n')}`,
  );
}
