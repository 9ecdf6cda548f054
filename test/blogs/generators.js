// For each site generator: the smallest site that it builds, set up as the manual says, and its command.
import { linesFor, REVEAL } from './manual.js';
import { inTheme, THEME_HEAD, THEME_STYLE } from './posts.js';

/** The sites are built side by side, and share their packages. */
const bin = (name) => `../node_modules/.bin/${name}`;

const hugo = (...flags) => ({
  program: 'Hugo',
  files: {
    'hugo.toml': `disableKinds = ["home", "taxonomy", "term", "RSS", "sitemap"]\n${linesFor('Hugo')}`,
    'layouts/_default/single.html': inTheme('{{ .Content }}'),
  },
  post: (name, text) => [`content/${name}.md`, `---\ntitle: A post\n---\n${text}`],
  command: ['hugo', '--noBuildLock', ...flags],
  output: 'public',
});

const ASTRO_LAYOUT = `---
import { ClientRouter } from 'astro:transitions';
---
<html lang="en" class="dark">
  <head>${THEME_HEAD.replace('<style>', '<style is:global>')}<ClientRouter /></head>
  <body><nav><a href="/">Home</a></nav><slot /></body>
</html>`;

/** VitePress has no layout file, and sets the class `dark` by itself. */
const VITEPRESS_THEME = `
import manual from './manual.js';
const theme = ${JSON.stringify([
  ['style', {}, THEME_STYLE],
  ['script', {}, REVEAL.replace(/<\/?script>/g, '')],
])};
export default { ...manual, appearance: 'force-dark', head: [...manual.head, ...theme] };`;

export const GENERATORS = {
  Jekyll: {
    program: 'Jekyll',
    files: { '_layouts/post.html': inTheme('{{ content }}') },
    post: (name, text) => [
      `_posts/2025-01-01-${name}.md`,
      `---\nlayout: post\npermalink: /${name}/\n---\n${text}`,
    ],
    command: ['jekyll', 'build'],
    output: '_site',
  },
  Hugo: hugo(),
  'Hugo with --minify': hugo('--minify'),
  Eleventy: {
    program: 'Eleventy',
    files: {
      'eleventy.config.js': linesFor('Eleventy')[0],
      '_includes/post.liquid': inTheme('{{ content }}'),
    },
    post: (name, text) => [`${name}.md`, `---\nlayout: post\n---\n${text}`],
    command: [bin('eleventy')],
    output: '_site',
  },
  Astro: {
    program: 'Astro',
    files: { 'src/Post.astro': ASTRO_LAYOUT },
    post: (name, text) => [`src/pages/${name}.md`, `---\nlayout: ../Post.astro\n---\n${text}`],
    command: [bin('astro'), 'build'],
    output: 'dist',
    swapsPages: true,
  },
  VitePress: {
    program: 'VitePress',
    files: { '.vitepress/manual.js': linesFor('VitePress')[0], '.vitepress/config.js': VITEPRESS_THEME },
    post: (name, text) => [
      name === 'index' ? 'index.md' : `${name}/index.md`,
      `[Home](/)\n\n${text.replace(/^<script src.*\n/m, '')}`,
    ],
    command: [bin('vitepress'), 'build'],
    output: '.vitepress/dist',
    swapsPages: true,
    takesOneScript: true,
  },
};
