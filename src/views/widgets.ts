import { html, nothing, type TemplateResult } from 'lit';

/** A label and its value. */
export type Figure = [label: string, value: string];

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A button that cannot be used is only marked so, because a disabled one would drop the focus. */
export const iconButton = (
  path: string,
  label: string,
  onClick: () => unknown,
  { pressed, disabled }: { pressed?: boolean; disabled?: boolean } = {},
): TemplateResult =>
  html`<button
    class="icon"
    part="button"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${icon(path)}
  </button>`;

export const textButton = (label: string, onClick: () => unknown, isPrimary = false): TemplateResult =>
  html`<button
    class=${isPrimary ? 'primary' : ''}
    part=${isPrimary ? 'button primary' : 'button'}
    .textContent=${label}
    @click=${onClick}
  ></button>`;

// A page translator replaces text nodes, so text that changes is set whole and not through a node of Lit's.
export const figures = (list: Figure[]): TemplateResult =>
  html`<dl>
    ${list.map(
      ([label, value]) =>
        html`<div>
          <dt .textContent=${label}></dt>
          <dd translate="no" .textContent=${value}></dd>
        </div>`,
    )}
  </dl>`;

/** Short texts in a row. A line breaks between them sooner than inside one. */
export const remarks = (list: string[], separator = ' · '): TemplateResult | undefined =>
  list.length
    ? html`<p>
        ${list.map((remark, index) => html`${index ? separator : ''}<span class="remark" .textContent=${remark}></span>`)}
      </p>`
    : undefined;

/** A card over the board. `main` is always in view, and `extras` may have to be scrolled to. */
export const panel = (main: unknown, extras?: unknown): TemplateResult =>
  html`<div class="panel" part="panel">
    <div class="main">${main}</div>
    ${extras}
  </div>`;

export const progressBar = (label: string, fraction: number): TemplateResult =>
  html`<progress aria-label=${label} value=${fraction}></progress>`;
