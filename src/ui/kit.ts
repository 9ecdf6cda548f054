// What lazy parts borrow from the script that loads them. They import Lit through here, and so hold no copy.
export { html } from 'lit/html.js';
export { css } from './css.js';
export { iconButton, textButton } from './widgets.js';
