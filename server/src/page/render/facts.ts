import { type Fragment, type Html, html } from './html.ts';

/** A card of labelled figures. Those without a value are left out. */
export function facts(rows: [label: string, value: Fragment, width?: 'wide'][]): Html {
  const items = rows.map(
    ([label, value, width]) =>
      value &&
      html`<div class="${width}">
        <dt>${label}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="card facts">${items}</dl>`;
}
