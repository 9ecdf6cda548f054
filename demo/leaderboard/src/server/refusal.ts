/** Each reason to refuse a request, with its HTTP status. */
const STATUSES = {
  request: 400,
  name: 400,
  origin: 403,
  path: 404,
  'unknown-seed': 409,
  'used-seed': 409,
  size: 413,
  replay: 422,
  'other-game': 422,
  'other-rules': 422,
  unfinished: 422,
  lost: 422,
  assisted: 422,
  garbage: 422,
  early: 422,
  late: 422,
  rate: 429,
  server: 500,
};

/** An error whose message is meant for the player. */
export class Refusal extends Error {
  readonly statusCode: number;

  constructor(
    readonly reason: keyof typeof STATUSES,
    message: string,
  ) {
    super(message);
    this.statusCode = STATUSES[reason];
  }
}
