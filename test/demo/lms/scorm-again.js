// Runs in the page: the run-time scorm-again, which saves by synchronous requests.
import { Scorm12API } from '/scorm12.js';

export function createRuntime(given) {
  const runtime = new Scorm12API({
    logLevel: 5,
    lmsCommitUrl: '/save',
    dataCommitFormat: 'flattened',
    autoCompleteLessonStatus: false,
  });
  runtime.loadFromFlattenedJSON(given);
  return runtime;
}
