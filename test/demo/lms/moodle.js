// Runs in the page: a SCORM 1.2 run-time that behaves as Moodle 4.5's does, for the values that a package of ours uses.

const STATUS = 'cmi.core.lesson_status';
const SCORE = /^(\d{0,2}(\.\d*)?|100)$/;
const WRITABLE = {
  [STATUS]: /^(passed|completed|failed|incomplete|browsed)$/,
  'cmi.core.lesson_location': /^.{0,255}$/,
  'cmi.core.score.raw': SCORE,
  'cmi.core.score.min': SCORE,
  'cmi.core.score.max': SCORE,
  'cmi.core.exit': /^(time-out|suspend|logout|)$/,
  'cmi.core.session_time': /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/,
  'cmi.suspend_data': /^.{0,4096}$/,
};

/** It waits for the answer. Where that fails it sends a beacon, and takes that for a success. */
function post(address, values) {
  const body = JSON.stringify(values);
  const request = new XMLHttpRequest();
  try {
    request.open('POST', address, false);
    request.send(body);
    return JSON.parse(request.responseText).result;
  } catch {
    return navigator.sendBeacon(address, body);
  }
}

export function createRuntime(given) {
  const values = { [STATUS]: 'not attempted', ...given };
  /** A value is left out from the moment that it was sent, whatever became of the request. */
  const sent = { ...given };
  let isOpen = false;
  let error = '0';

  function commit(address, more) {
    const changed = Object.keys(WRITABLE).filter(
      (name) => name !== 'cmi.core.session_time' && values[name] !== sent[name],
    );
    Object.assign(sent, values);
    return post(address, { ...Object.fromEntries(changed.map((name) => [name, values[name]])), ...more });
  }

  function finish() {
    isOpen = false;
    const [mark, score] = [values['cmi.student_data.mastery_score'], values['cmi.core.score.raw']];
    if (values[STATUS] === 'not attempted') values[STATUS] = 'completed';
    if (values['cmi.core.credit'] === 'credit' && mark && score !== undefined)
      values[STATUS] = score >= Number(mark) ? 'passed' : 'failed';
    // Only now does the time go to the server.
    return commit('/save?finish', { 'cmi.core.session_time': values['cmi.core.session_time'] });
  }

  function set(name, value) {
    if (!WRITABLE[name]?.test(value)) return false;
    values[name] = name.includes('.score.') ? Number(value) : value;
    return true;
  }

  const answer = (isDone) => {
    error = isDone ? '0' : '101';
    return String(isDone);
  };
  return {
    LMSInitialize: () => answer(!isOpen && (isOpen = true)),
    LMSGetValue: (name) => (answer(isOpen) === 'true' ? (values[name] ?? '') : ''),
    LMSSetValue: (name, value) => answer(isOpen && set(name, value)),
    LMSCommit: () => answer(isOpen && commit('/save')),
    LMSFinish: () => answer(isOpen && finish()),
    LMSGetLastError: () => error,
  };
}
