// The block's settings. `change` takes new values by attribute name, with `undefined` for the default.
(() => {
  const { __ } = wp.i18n;
  const { createElement: h } = wp.element;
  const { InspectorControls, MediaUpload, MediaUploadCheck, PanelColorSettings } = wp.blockEditor;
  const { Button, Flex, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
  const { colours, fields } = window.tileplayEditor;

  function Field({ field: { choices, on, ...texts }, value, set }) {
    if (choices) {
      const options = Object.entries(choices).map(([value, label], index) => ({
        label,
        value: index ? value : '',
      }));
      return h(SelectControl, {
        ...texts,
        options,
        value: value ?? '',
        onChange: (choice) => set(choice || undefined),
      });
    }
    if (on !== undefined) {
      const checked = value === undefined ? on : value !== 'off';
      const onChange = (isOn) => set(isOn === on ? undefined : isOn ? 'on' : 'off');
      return h(ToggleControl, { ...texts, checked, onChange });
    }
    return h(TextControl, { ...texts, value: value ?? '', onChange: (text) => set(text || undefined) });
  }

  function PictureButtons({ src, change }) {
    // A camera's original is many times the size that the board shows.
    const onSelect = ({ sizes, url, alt }) =>
      change({ src: sizes?.large?.url ?? url, alt: alt || undefined });
    const remove = () => change({ src: undefined, alt: undefined });
    const render = ({ open }) =>
      h(
        Button,
        { variant: 'secondary', onClick: open },
        src ? __('Replace picture', 'tileplay') : __('Choose picture', 'tileplay'),
      );
    return h(
      Flex,
      { justify: 'flex-start', style: { marginBottom: 16 } },
      h(MediaUploadCheck, null, h(MediaUpload, { allowedTypes: ['image'], onSelect, render })),
      src && h(Button, { variant: 'link', isDestructive: true, onClick: remove }, __('Remove', 'tileplay')),
    );
  }

  function Colours({ values, change }) {
    const palette = wp.data.useSelect((select) => select('core/block-editor').getSettings().colors, []);
    return h(PanelColorSettings, {
      title: __('Colours', 'tileplay'),
      // The page takes only hex colours, and a theme's palette may hold others.
      colors: palette?.filter(({ color }) => color.startsWith('#')),
      colorSettings: Object.entries(colours).map(([name, label]) => ({
        label,
        value: values[name],
        onChange: (colour) => change({ [name]: colour }),
      })),
    });
  }

  window.tileplayEditor.Sidebar = function Sidebar({ game, values, change }) {
    const { picture, main, more } = fields[game];
    const controlsFor = (group) =>
      Object.entries(group).map(([name, field]) =>
        h(Field, { key: name, field, value: values[name], set: (value) => change({ [name]: value }) }),
      );
    return h(
      InspectorControls,
      null,
      picture &&
        h(
          PanelBody,
          { title: __('Picture', 'tileplay') },
          h(PictureButtons, { src: values.src, change }),
          values.src && controlsFor(picture),
        ),
      h(PanelBody, { title: __('Game', 'tileplay') }, controlsFor(main)),
      h(PanelBody, { title: __('More options', 'tileplay'), initialOpen: false }, controlsFor(more)),
      h(Colours, { values, change }),
    );
  };
})();
