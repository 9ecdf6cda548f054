// A small LMS with one course and one learner. Its attempts and its player's page follow Moodle 4.5.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { strFromU8 } from 'fflate';

const STATUS = 'cmi.core.lesson_status';
/** What an LMS gives back at the next visit. */
export const KEPT = /^cmi\.(suspend_data|core\.(lesson_status|lesson_location|score\.))/;

export const BAR_HEIGHT = 60;

/** A bar that stays, a heading, and a frame that is never lower than 680 px. */
const player = (given, address, isPopUp) => `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<nav style="position: fixed; inset: 0 0 auto; height: ${BAR_HEIGHT}px; background: #ccd"><a href="/exit">Exit activity</a></nav>
<h1 style="margin: ${BAR_HEIGHT}px 0 0; height: 100px">A course</h1>
<script type="module">
  import { createRuntime } from '/runtime.js';
  const runtime = createRuntime(${JSON.stringify(given)});
  const beacon = navigator.sendBeacon.bind(navigator);
  window.API = {};
  for (const name of ['LMSInitialize', 'LMSFinish', 'LMSGetValue', 'LMSSetValue', 'LMSCommit']) {
    API[name] = (...values) => {
      const answer = runtime[name](...values);
      if (name !== 'LMSCommit' && runtime.LMSGetLastError() !== '0') beacon('/fault', JSON.stringify([name, values]));
      return answer;
    };
  }
  // The server can then tell a beacon, with which scorm-again ends a visit.
  navigator.sendBeacon = (address, body) => beacon(address + '?beacon', body);
  if (${isPopUp}) open('${address}');
  else document.body.insertAdjacentHTML('beforeend', '<iframe allowfullscreen src="${address}" style="display: block; border: 0; width: 100%; height: max(680px, 100vh - 165px)"></iframe>');
</script>`;

/**
 * Serves a package's `files` with the run-time `moodle` or `scorm-again`. A test reads and sets the result's fields.
 * `/player` takes `mode=browse` for Preview, `new` for a new attempt, `pop-up`, and the `address` of the package.
 */
export async function startLms(t, files, runtime) {
  const lms = {
    /** What is stored for each attempt. */
    attempts: [{}],
    /** The calls that the run-time refused. */
    faults: [],
    finishes: 0,
    /** `refusing` fails each save; `unreachable` drops each request. */
    trouble: undefined,
    /** Without, it is an LMS that saves by synchronous requests alone. */
    takesBeacons: true,
  };
  const pages = {
    '/runtime.js': readFileSync(`test/demo/lms/${runtime}.js`),
    '/scorm12.js': readFileSync('node_modules/scorm-again/dist/esm/scorm12.js'),
    '/exit': '<!doctype html><h1>The course</h1>',
    '/frames.html': '<iframe width="560" height="660" src="/course/index.html"></iframe>',
    ...Object.fromEntries(Object.entries(files).map(([name, body]) => [`/course/${name}`, body])),
  };

  function enter(query) {
    const isClosed = () => ['completed', 'passed', 'failed'].includes(lms.attempts.at(-1)[STATUS]);
    if (query.has('new') && isClosed()) lms.attempts.push({});
    const mode = query.get('mode') ?? (runtime === 'moodle' && isClosed() ? 'review' : 'normal');
    const given = {
      ...Object.fromEntries(Object.entries(lms.attempts.at(-1)).filter(([name]) => KEPT.test(name))),
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      'cmi.student_data.mastery_score': /masteryscore>(\d+)/.exec(strFromU8(files['imsmanifest.xml']))?.[1],
    };
    return player(given, query.get('address') ?? '/course/index.html', query.has('pop-up'));
  }

  function save(values, { search }) {
    if (search.includes('beacon') && !lms.takesBeacons) return;
    for (const [name, value] of Object.entries(values)) lms.attempts.at(-1)[name] = String(value);
    if (search.includes(runtime === 'moodle' ? 'finish' : 'beacon')) lms.finishes++;
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const { pathname } = url;
    if (lms.trouble === 'unreachable') return request.socket.destroy();
    if (pathname === '/save' && lms.trouble) return response.end('{"result":false,"errorCode":101}');
    if (pathname === '/save') save(await json(request), url);
    if (pathname === '/fault') lms.faults.push(await json(request));
    response.setHeader(
      'Content-Type',
      pathname.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8',
    );
    response.end(
      pathname === '/player' ? enter(url.searchParams) : (pages[pathname] ?? '{"result":true,"errorCode":0}'),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return Object.assign(lms, { origin: `http://127.0.0.1:${server.address().port}` });
}
