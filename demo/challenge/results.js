// Describes and compares finished games, given their `state`.

const isPuzzle = (state) => 'tiles' in state;
const isRace = (state) => /lines|points/.test(state.options.goal ?? '');

const clock = (ms) =>
  `${Math.floor(ms / 60_000)}:${(Math.floor((ms % 60_000) / 10) / 100).toFixed(2).padStart(5, '0')}`;

export function describe(state) {
  const size = `${state.columns}×${state.rows}`;
  const { goal, gravity } = state.options;
  const ending = { won: 'won', over: 'played until the well was full' }[state.status] ?? 'left unfinished';
  return isPuzzle(state)
    ? `A ${size} puzzle, ${ending}${state.assisted ? ' with help' : ''}.`
    : `Block drop by ${state.rules} rules in a ${size} well${gravity ? '' : ', untimed'}${goal ? `, with a goal of ${goal}` : ''}, ${ending}.`;
}

/** The figures to show, as `[label, text]`. */
export function figuresOf(state) {
  const counts = isPuzzle(state) ? { Moves: state.moves } : { Score: state.score, Lines: state.lines };
  return [
    ...Object.entries(counts).map(([label, count]) => [label, count.toLocaleString('en')]),
    ['Time', clock(state.elapsed)],
  ];
}

/** What decides between two games, the weightiest first; more is better. */
function merits(state) {
  const won = Number(state.status === 'won');
  if (isPuzzle(state)) return [won, -Number(state.assisted), -state.moves, -state.elapsed];
  return isRace(state) && won ? [won, -state.elapsed] : [isRace(state) ? won : 0, state.score];
}

export function aimOf(state) {
  if (isPuzzle(state))
    return 'You get the same board. Fewer moves win, then the faster time; help counts against you.';
  return `You get the same pieces. ${isRace(state) ? 'The first to the goal' : 'The higher score'} wins.`;
}

export function compare(yours, theirs) {
  const target = merits(theirs);
  const lead = merits(yours)
    .map((merit, index) => merit - target[index])
    .find(Boolean);
  if (!lead) return 'A dead heat.';
  if (lead > 0) return 'You beat it!';
  return yours.assisted && !theirs.assisted
    ? 'Solved, but with help, so their game stands.'
    : 'Not this time. Try again?';
}
