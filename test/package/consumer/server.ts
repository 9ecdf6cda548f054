// Checked with Node's types and without the DOM's.
import { DropGame, verify } from 'tileplay/engine';
import { solve } from 'tileplay/solver';

const verdict = verify(new DropGame({ rules: 'modern' }).replay);
if (verdict.valid && verdict.game === 'block-drop') verdict.state.score satisfies number;
// @ts-expect-error A refused replay has no state.
void verdict.state;

const { path } = await solve('1 2 3/4 5 6/7 0 8', { signal: AbortSignal.timeout(1000) });
path satisfies string;
