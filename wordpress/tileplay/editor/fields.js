// How the sidebar presents each attribute. A field is text, unless it has `choices` (the first is the default) or
// is a switch with its default in `on`.
(() => {
  const { __ } = wp.i18n;

  const colours = {
    accent: __('Accent', 'tileplay'),
    'accent-text': __('Text on the accent', 'tileplay'),
    background: __('Background', 'tileplay'),
    text: __('Text', 'tileplay'),
  };

  const sameGame = {
    daily: { label: __('One game a day, the same for everyone', 'tileplay'), on: false },
    seed: {
      label: __('Seed', 'tileplay'),
      help: __('The same text always deals the same game.', 'tileplay'),
    },
  };

  const common = (controls) => ({
    theme: {
      label: __('Theme', 'tileplay'),
      choices: {
        auto: __('As the page', 'tileplay'),
        light: __('Light', 'tileplay'),
        dark: __('Dark', 'tileplay'),
      },
    },
    sound: { label: __('Start with sound', 'tileplay'), on: false },
    controls: {
      label: __('Controls', 'tileplay'),
      help: `${__('Add with + or remove with -:', 'tileplay')} ${controls}`,
    },
    persist: {
      label: __('Save progress as', 'tileplay'),
      help: __('With a name here, the visitor’s browser keeps the game and the best results.', 'tileplay'),
    },
    lang: {
      label: __('Language', 'tileplay'),
      help: __('A code such as de. Empty for the page’s language.', 'tileplay'),
    },
  });

  const puzzle = {
    picture: { alt: { label: __('Description of the picture', 'tileplay') } },
    main: {
      size: {
        label: __('Size', 'tileplay'),
        placeholder: '4',
        help: __('3 to 10, or columns by rows as 4x3.', 'tileplay'),
      },
      scramble: {
        label: __('Moves from solved', 'tileplay'),
        help: __('1 to 20. Empty for a full shuffle.', 'tileplay'),
      },
      ...sameGame,
    },
    more: {
      board: {
        label: __('Starting board', 'tileplay'),
        help: __('Rows with 0 for the gap, as 1 2 3/4 5 6/7 0 8.', 'tileplay'),
      },
      numbers: {
        label: __('Numbers on the picture', 'tileplay'),
        choices: {
          auto: __('On tiles that look alike', 'tileplay'),
          on: __('Always', 'tileplay'),
          off: __('Never', 'tileplay'),
        },
      },
      reach: {
        label: __('A click moves', 'tileplay'),
        choices: { adjacent: __('One tile', 'tileplay'), line: __('A whole line', 'tileplay') },
      },
      arrows: {
        label: __('An arrow key moves', 'tileplay'),
        choices: { tile: __('A tile', 'tileplay'), gap: __('The gap', 'tileplay') },
      },
      ...common('stats new size undo hint solve peek share settings sound'),
    },
  };

  const blockDrop = {
    main: {
      rules: {
        label: __('Rules', 'tileplay'),
        choices: { classic: __('Classic', 'tileplay'), modern: __('Modern', 'tileplay') },
      },
      goal: {
        label: __('Goal', 'tileplay'),
        help: __('As 40 lines, 3000 points or 120 seconds. Without a goal nobody wins.', 'tileplay'),
      },
      size: {
        label: __('Size', 'tileplay'),
        placeholder: '14x18',
        help: __('Columns by rows, 6x8 to 30x40.', 'tileplay'),
      },
      level: { label: __('First level', 'tileplay'), placeholder: '1', help: __('1 to 20.', 'tileplay') },
      ...sameGame,
    },
    more: {
      autoplay: { label: __('A bot plays until the visitor starts', 'tileplay'), on: false },
      gravity: { label: __('Pieces fall by themselves', 'tileplay'), on: true },
      ghost: {
        label: __('Show where a piece lands', 'tileplay'),
        choices: {
          auto: __('Under modern rules', 'tileplay'),
          on: __('Always', 'tileplay'),
          off: __('Never', 'tileplay'),
        },
      },
      board: {
        label: __('Starting stack', 'tileplay'),
        help: __('Rows of . and # joined by /, the last on the floor.', 'tileplay'),
      },
      pieces: { label: __('First pieces', 'tileplay'), help: __('Letters of IJLOSTZ.', 'tileplay') },
      das: { label: __('Milliseconds before a key repeats', 'tileplay'), placeholder: '160' },
      arr: { label: __('Milliseconds between repeats', 'tileplay'), placeholder: '35' },
      ...common('stats next hold new pause pad share settings sound'),
    },
  };

  Object.assign(window.tileplayEditor, {
    colours,
    fields: { 'slide-puzzle': puzzle, 'block-drop': blockDrop },
  });
})();
