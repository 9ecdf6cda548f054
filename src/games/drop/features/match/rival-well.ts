import { html, type TemplateResult } from 'lit';

/** The place for the small well of an opponent who is not at this device. */
export const renderRival = (kind: 'bot' | 'remote', name: string, meter?: unknown): TemplateResult =>
  html`<div class="rival ${kind}" role="img" aria-label=${name}>
    <div class="caption" .textContent=${name}></div>
    <div class="well"></div>
    ${meter}
  </div>`;
