// Registers the blocks. Their titles and attributes come from block.json, by way of the server.
(() => {
  const { __ } = wp.i18n;
  const { createElement: h } = wp.element;
  const { InnerBlocks, useBlockProps, useInnerBlocksProps } = wp.blockEditor;
  const { colours, fields, Preview, Sidebar } = window.tileplayEditor;

  const EMPTY_MESSAGE = [['core/paragraph', { placeholder: __('Write to the winner…', 'tileplay') }]];

  // WordPress filters an Author's attributes as HTML, so text survives saving only if it is stored as HTML.
  const { escapeEditableHTML } = wp.escapeHtml;
  const { decodeEntities } = wp.htmlEntities;

  function Edit({ game, attributes, setAttributes }) {
    const names = ['src', ...[colours, ...Object.values(fields[game])].flatMap(Object.keys)];
    const values = Object.fromEntries(
      names
        .filter((name) => attributes[name] !== undefined)
        .map((name) => [name, decodeEntities(attributes[name])]),
    );
    const change = (changes) =>
      setAttributes(
        Object.fromEntries(
          Object.entries(changes).map(([name, text]) => [name, text && escapeEditableHTML(text)]),
        ),
      );
    const canBeWon = game === 'slide-puzzle' || values.goal;

    return h(
      'div',
      useBlockProps(),
      h(Sidebar, { game, values, change }),
      h(Preview, { game, values }),
      h(
        'div',
        { className: 'tileplay-message' },
        h(
          'div',
          { className: 'tileplay-message-title' },
          canBeWon
            ? __('Win message', 'tileplay')
            : __('Win message (set a goal, or it never shows)', 'tileplay'),
        ),
        h('div', useInnerBlocksProps({}, { template: EMPTY_MESSAGE, templateLock: false })),
      ),
    );
  }

  for (const game of Object.keys(fields)) {
    wp.blocks.registerBlockType(`tileplay/${game}`, {
      edit: (props) => h(Edit, { ...props, game }),
      save: () => h(InnerBlocks.Content),
    });
  }
})();
