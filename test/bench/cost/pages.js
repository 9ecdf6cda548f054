// The pages that the cost benchmark opens.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { toHtml } from '../../demo/sources.js';

const PEER = `${import.meta.dirname}/../peer`;

function bundlePeer() {
  execSync('npm ci --ignore-scripts --silent', { cwd: PEER });
  const define = { 'process.env.NODE_ENV': '"production"' };
  const built = buildSync({
    entryPoints: [`${PEER}/page.js`],
    bundle: true,
    minify: true,
    define,
    write: false,
  });
  return built.outputFiles[0].text;
}

/** Runs in the browser. Draws a JPEG with detail everywhere, as a photograph has. */
export function drawPicture({ width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context.scale(width / 1000, height / 1000);
  for (let dot = 0; dot < 20_000; dot++) {
    context.fillStyle = `hsl(${(dot * 37) % 360} 60% ${30 + (dot % 41)}%)`;
    context.fillRect((dot * 7919) % 997, (dot * 104_729) % 991, 14, 14);
  }
  return canvas.toDataURL('image/jpeg').split(',')[1];
}

const withScript = (body) => `<!doctype html><script src="/dist/tileplay.js"></script>${body}`;

const gzipped = (script) => ({
  body: gzipSync(script, { level: 9 }),
  headers: { 'Content-Encoding': 'gzip' },
});

const peerScript = bundlePeer();

const PEER_PAGE = `<!doctype html>
  <style>
    main { display: flex; align-items: start }
    .game-block { width: 24px; height: 24px; padding: 0; border: 1px solid #ccc }
    [class*=piece-] { background: teal }
    .piece-preview { background: #eee }
  </style>
  <div></div>`;

const SNIPPET = `<!doctype html>${toHtml({ game: 'slide-puzzle', files: '/gzipped/', src: '/small.jpg' })}`;

export const costPages = (dist, picture, photo, small) => ({
  '/small.jpg': small,
  '/snippet/early': SNIPPET,
  '/snippet/late': SNIPPET.replace(/<link.*>/, ''),
  '/picture.jpg': picture,
  '/photo.jpg': photo,
  '/peer.js': peerScript,
  '/peer': `${PEER_PAGE}<script src="/peer.js"></script>`,
  '/awaiting/peer': PEER_PAGE,
  '/awaiting/block-drop': '<!doctype html><block-drop seed="bench"></block-drop>',
  '/awaiting/slide-puzzle': '<!doctype html><slide-puzzle seed="bench"></slide-puzzle>',
  '/gzipped/peer.js': gzipped(peerScript),
  '/gzipped/block-drop.js': gzipped(readFileSync(`${dist}/block-drop.js`)),
  '/gzipped/slide-puzzle.js': gzipped(readFileSync(`${dist}/slide-puzzle.js`)),
  '/div': `<!doctype html>
    <div style="width: 24px; height: 24px; background: teal; will-change: transform"></div>
    <script>
      const { style } = document.querySelector('div');
      let x = 5;
      onkeydown = ({ key }) => (style.transform = 'translateX(' + (x += key === 'ArrowLeft' ? -1 : 1) * 24 + 'px)');
    </script>`,
  '/classic': withScript('<block-drop seed="bench"></block-drop>'),
  '/modern': withScript('<block-drop seed="bench" rules="modern" size="10x20"></block-drop>'),
  '/puzzle': withScript('<slide-puzzle seed="bench" size="10" src="/picture.jpg"></slide-puzzle>'),
  '/states': withScript(`
    <slide-puzzle></slide-puzzle><slide-puzzle id="solved" board="1 2 3/4 5 6/7 0 8"></slide-puzzle>
    <block-drop></block-drop><block-drop id="paused" persist></block-drop><block-drop id="over"></block-drop>`),
  '/text': '<!doctype html><p>Text</p>',
  '/solver': '<!doctype html><script src="/dist/tileplay.all.js"></script><body></body>',
  '/empty': withScript('<body></body>'),
});
