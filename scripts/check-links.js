// Checks that each relative link in docs/ and in the pages beside it leads to a file, and each #anchor to a heading in it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ html: true });
const isPage = (file) => file.endsWith('.md');
const tokensOf = (page) => markdown.parse(readFileSync(page, 'utf8'), {});

/** The addresses of a page's links and pictures, less those of other sites. */
const linksOf = (page) =>
  tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((address) => address !== null && !URL.canParse(address));

/** The anchor that GitHub gives a heading with these inline tokens. */
const slug = (tokens) =>
  tokens
    .filter(({ type }) => type === 'text' || type === 'code_inline')
    .map(({ content }) => content)
    .join('')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** A repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(page) {
  const anchors = new Set();
  const headings = tokensOf(page).filter((_, index, all) => all[index - 1]?.type === 'heading_open');
  for (const { children } of headings) {
    const name = slug(children);
    let anchor = name;
    for (let count = 1; anchors.has(anchor); count++) anchor = `${name}-${count}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** Why a link on that page is broken, or undefined if it works. */
function faultOf(page, address) {
  const [path, anchor] = address.split('#').map(decodeURIComponent);
  // On GitHub, a path that starts with a slash starts at the root of the repository.
  const target = path ? join(path.startsWith('/') ? '.' : dirname(page), path) : page;
  if (!existsSync(target)) return `there is no file ${target}`;
  if (anchor && isPage(target) && !anchorsOf(target).has(anchor)) return `${target} has no such heading`;
}

const docs = readdirSync('docs', { recursive: true }).map((name) => join('docs', name));
const pages = [...readdirSync('.'), ...docs].filter(isPage);
const links = pages.flatMap((page) =>
  linksOf(page).map((address) => ({ page, address, fault: faultOf(page, address) })),
);
const broken = links.filter(({ fault }) => fault);

for (const { page, address, fault } of broken) console.error(`${page}: ${address}: ${fault}`);
console.log(`${broken.length} of ${links.length} links in ${pages.length} pages are broken.`);
if (broken.length > 0) process.exitCode = 1;
