// Registers the blocks. Their titles and attributes come from block.json, by way of the server.
(() => {
  const { __ } = wp.i18n;
  const { createElement: h } = wp.element;
  const { InnerBlocks, useBlockProps, useInnerBlocksProps } = wp.blockEditor;
  const { fields, Preview, Sidebar } = window.tileplayEditor;

  const EMPTY_MESSAGE = [['core/paragraph', { placeholder: __('Write to the winner…', 'tileplay') }]];

  // WordPress filters an Author's attributes as HTML, so text survives saving only if it is stored as HTML.
  const { escapeEditableHTML } = wp.escapeHtml;
  const { decodeEntities } = wp.htmlEntities;

  /** Converts each text in a value, at any depth. */
  function mapTexts(value, convert) {
    if (typeof value === 'string') return convert(value);
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => mapTexts(item, convert));
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapTexts(item, convert)]));
  }

  function Edit({ game, attributes, setAttributes }) {
    const values = mapTexts(attributes, decodeEntities);
    const change = (changes) => setAttributes(mapTexts(changes, escapeEditableHTML));
    const canBeWon = game === 'slide-puzzle' || values.goal || values.opponent;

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
            : __('Win message (set a goal or an opponent, or it never shows)', 'tileplay'),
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
