const puzzle = document.querySelector('slide-puzzle');
const form = document.querySelector('form');
const notice = document.querySelector('#notice');

async function call(method, path, data) {
  const response = await fetch(path, { method, body: JSON.stringify(data) }).catch(() => {
    throw new Error("Can't reach the server. Try again.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function showError({ message }) {
  notice.textContent = message;
}

function showLeaders(leaders) {
  const items = leaders.map(({ name, moves }) => {
    const item = document.createElement('li');
    // A name is only ever text, and <bdi> keeps a right-to-left one from moving the figure.
    item.append(Object.assign(document.createElement('bdi'), { textContent: name }), `: ${moves} moves`);
    return item;
  });
  document.querySelector('ol').replaceChildren(...items);
}

async function deal() {
  // Options that change together deal one game.
  Object.assign(puzzle, await call('POST', '/games'), { hidden: false });
  notice.textContent = '';
}

async function enterWin() {
  const entry = { name: form.elements.name.value, seed: puzzle.seed, replay: puzzle.replay };
  showLeaders(await call('POST', '/wins', entry));
  notice.textContent = 'Your win is entered.';
}

puzzle.addEventListener('before-new-game', (event) => {
  // The next game is the server's to choose.
  event.preventDefault();
  deal().catch(showError);
});

form.addEventListener('submit', (event) => {
  event.preventDefault();
  enterWin().catch(showError);
});

deal().catch(showError);
call('GET', '/wins').then(showLeaders, showError);
