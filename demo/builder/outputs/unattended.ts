// The recipe "A screen that nobody attends" of docs/site-owners/recipes.md. A test keeps the two the same.

export const QUIET_SECONDS = 90;

export const UNATTENDED_SCRIPT = `<script type="module">
  const quietSeconds = ${QUIET_SECONDS};
  let game = document.querySelector('slide-puzzle, block-drop');
  const fresh = game.cloneNode(true);
  let timer;
  function startAfresh() {
    const next = fresh.cloneNode(true);
    game.clearSaved();
    game.replaceWith(next);
    game = next;
    game.focus();
  }
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(startAfresh, quietSeconds * 1000);
  }
  customElements.whenDefined(game.localName).then(startAfresh);
  for (const type of ['pointerdown', 'keydown', 'click', 'start', 'move', 'piece-locked']) addEventListener(type, wait, true);
  addEventListener('click', () => document.fullscreenEnabled && document.documentElement.requestFullscreen().catch(console.warn), true);
</script>`;
