// Plays every turn of srs-cases.json through DropGame: node test/conformance/srs.js <data folder>

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DropGame } from 'tileplay/engine';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node test/conformance/srs.js <folder that holds srs-cases.json>');
  process.exit(2);
}

const outline = ({ kind, rotation, cells }) => ({ kind, rotation, cells: cells.map(String).sort() });

/** Returns what went wrong, if anything did. */
function faultOf({ board, piece, turn, result }) {
  const rotation = (piece.rotation + { cw: 1, ccw: 3 }[turn]) % 4;
  const expected = {
    turned: result !== null,
    ...outline(result ? { ...piece, rotation, cells: result } : piece),
  };
  try {
    const game = new DropGame({ rules: 'modern', size: '10x20', board, piece });
    const actual = { turned: game.act(turn), ...outline(game.state.piece) };
    if (!isDeepStrictEqual(actual, expected))
      return `${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  } catch (error) {
    return error.message;
  }
}

const cases = JSON.parse(readFileSync(join(folder, 'srs-cases.json'), 'utf8'));
let failed = 0;
cases.forEach((turn, index) => {
  const fault = faultOf(turn);
  if (!fault) return;
  failed++;
  console.error(`Case ${index + 1}: ${fault}`);
});
console.log(`${cases.length - failed} passed, ${failed} failed`);
if (failed || !cases.length) process.exitCode = 1;
