/**
 * The textbook solver that ours is measured against: recursive IDA* with the Manhattan distance, kept up to
 * date by table look-up, and no move that undoes the last. It stops after `maxNodes` generated nodes.
 */
export function manhattanSearch(rows, maxNodes) {
  const columns = rows[0].length;
  const tiles = Uint8Array.from(rows.flat());
  const cells = tiles.length;
  const apart = (a, b) =>
    Math.abs((a % columns) - (b % columns)) + Math.abs(Math.floor(a / columns) - Math.floor(b / columns));

  const distances = new Uint8Array(cells * cells);
  // Each cell's neighbours, ended by -1.
  const neighbours = new Int8Array(cells * 5).fill(-1);
  for (let cell = 0; cell < cells; cell++) {
    for (let other = 0, count = 0; other < cells; other++) {
      if (other > 0) distances[other * cells + cell] = apart(cell, other - 1);
      if (apart(cell, other) === 1) neighbours[cell * 5 + count++] = other;
    }
  }

  // A field, because V8 reads and writes one faster than a variable of a closure.
  const count = { nodes: 0 };

  function search(gap, previous, estimate, movesLeft) {
    if (estimate === 0 || count.nodes >= maxNodes) return true;
    for (let at = gap * 5, source; (source = neighbours[at]) >= 0; at++) {
      if (source === previous) continue;
      count.nodes++;
      const tile = tiles[source];
      const next = estimate + distances[tile * cells + gap] - distances[tile * cells + source];
      if (next >= movesLeft) continue;
      tiles[gap] = tile;
      if (search(source, gap, next, movesLeft - 1)) return true;
      tiles[source] = tile;
    }
    return false;
  }

  const gap = tiles.indexOf(0);
  const estimate = tiles.reduce((sum, tile, cell) => sum + distances[tile * cells + cell], 0);
  let length = estimate;
  while (!search(gap, -1, estimate, length)) length += 2;
  return { nodes: count.nodes, length: count.nodes < maxNodes ? length : undefined };
}

/** Measures milliseconds of CPU time beside wall time, which other programs on the machine can stretch. */
export function stopwatch() {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return { wall: performance.now() - wall, cpu: (user + system) / 1000 };
  };
}
