// Chooses the puzzle's picture, or a gallery of them, from the media library.
(() => {
  const { __, sprintf } = wp.i18n;
  const { createElement: h, Fragment } = wp.element;
  const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
  const { Button, Flex, TextareaControl, TextControl } = wp.components;

  // A camera's original is many times the size that the board shows.
  const addressOf = ({ sizes, url }) => sizes?.large?.url ?? url;
  const textOf = (html) => new DOMParser().parseFromString(html ?? '', 'text/html').body.textContent;

  function LibraryButton({ label, ...props }) {
    const render = ({ open }) => h(Button, { variant: 'secondary', onClick: open }, label);
    return h(MediaUploadCheck, null, h(MediaUpload, { allowedTypes: ['image'], render, ...props }));
  }

  window.tileplayEditor.LibraryButton = LibraryButton;

  function Level({ picture: { src, alt = '', size = '', date = '' }, number, isDaily, change }) {
    /* translators: %d: the picture's place in the gallery. */
    const name = sprintf(__('Picture %d', 'tileplay'), number);
    return h(
      'div',
      { className: 'tileplay-level', role: 'group', 'aria-label': name },
      h('img', { src, alt: name, loading: 'lazy' }),
      h(TextControl, { label: __('Size', 'tileplay'), value: size, onChange: (size) => change({ size }) }),
      h(TextareaControl, {
        label: __('Caption', 'tileplay'),
        rows: 2,
        value: alt,
        onChange: (alt) => change({ alt }),
      }),
      (isDaily || date) &&
        h(TextControl, {
          label: __('Day', 'tileplay'),
          type: 'date',
          value: date,
          onChange: (date) => change({ date }),
        }),
    );
  }

  window.tileplayEditor.PictureChooser = function PictureChooser({ values, change }) {
    const { src, gallery = [] } = values;
    const replace = (choice) =>
      change({ src: undefined, alt: undefined, pictures: undefined, gallery: undefined, ...choice });
    const chooseOne = (media) => replace({ src: addressOf(media), alt: media.alt || undefined });
    // A picture that stays in the gallery keeps the size, caption and day that it has here.
    const levelOf = (media) =>
      gallery.find(({ id }) => id === media.id) ?? {
        id: media.id,
        src: addressOf(media),
        alt: textOf(media.caption) || media.alt,
      };
    const changeLevel = (index, changes) =>
      change({ gallery: gallery.map((each, at) => (at === index ? { ...each, ...changes } : each)) });

    return h(
      Fragment,
      null,
      h(
        Flex,
        { className: 'tileplay-buttons', justify: 'flex-start', wrap: true },
        !gallery.length &&
          h(LibraryButton, {
            label: src ? __('Replace picture', 'tileplay') : __('Choose picture', 'tileplay'),
            onSelect: chooseOne,
          }),
        !src &&
          h(LibraryButton, {
            label: gallery.length ? __('Edit gallery', 'tileplay') : __('Gallery', 'tileplay'),
            multiple: true,
            gallery: true,
            value: gallery.map(({ id }) => id),
            onSelect: (all) => replace({ gallery: all.map(levelOf) }),
          }),
        (src || gallery.length > 0) &&
          h(
            Button,
            { variant: 'link', isDestructive: true, onClick: () => replace() },
            __('Remove', 'tileplay'),
          ),
      ),
      gallery.map((picture, index) =>
        h(Level, {
          key: index,
          picture,
          number: index + 1,
          isDaily: values.daily === 'on' || Boolean(values.date),
          change: (changes) => changeLevel(index, changes),
        }),
      ),
    );
  };
})();
