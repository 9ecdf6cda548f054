// Whether the server that gave this package can be reached. A network that leads nowhere still counts as `onLine`.

const PATIENCE_MS = 8000;

/** Any answer will do, also a refusal. */
const serverAnswers = (): Promise<boolean> =>
  fetch(location.href, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    () => true,
    () => false,
  );

/** The page has just loaded, so no answer now means that there is no server to ask, as in an LMS's app. */
export function watchConnection(): () => Promise<boolean> {
  const hasServer = serverAnswers();
  return async () => ((await hasServer) ? serverAnswers() : navigator.onLine);
}
