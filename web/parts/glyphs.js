// Each health has a shape of its own, so that colour is never the only sign. All are 16 units square.

/** @import { Health } from "../model.js" */
import { html } from "../lit.js";

const DISC = "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1z";
const CROSS = "M5.4 4.1 8 6.7l2.6-2.6 1.3 1.3L9.3 8l2.6 2.6-1.3 1.3L8 9.3l-2.6 2.6-1.3-1.3L6.7 8 4.1 5.4z";

/** @type {Record<Health, string>} */
const BADGES = {
  Healthy: `${DISC}M11 5l1.1 1.1-5 5.1-3.2-3.1L5 7l2.1 2z`,
  Progressing: `${DISC}M8 2.6a5.4 5.4 0 0 0 0 10.8z`,
  Unknown: `${DISC}M8 2.6a5.4 5.4 0 1 0 0 10.8A5.4 5.4 0 0 0 8 2.6zM5 7.2h6v1.6H5z`,
  Degraded:
    "M6.9 1.7a1.27 1.27 0 0 1 2.2 0l6.4 11.2a1.27 1.27 0 0 1-1.1 1.9H1.6a1.27 1.27 0 0 1-1.1-1.9zM7.15 5.4v4.6h1.7V5.4zm0 5.8v1.7h1.7v-1.7z",
  Failed: `M3.5 1h9A2.5 2.5 0 0 1 15 3.5v9a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 1 12.5v-9A2.5 2.5 0 0 1 3.5 1z${CROSS}`,
};

/** @type {Record<Health, string>} The same shapes, plain enough for a cell of the map. */
export const MARKS = {
  Healthy: "",
  Progressing: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm0 1.4a3.1 3.1 0 0 0 0 6.2z",
  Unknown: "M4 7h8v2H4z",
  Degraded: "M8 3.4l4.8 8.4H3.2z",
  Failed: CROSS,
};

const ICONS = {
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.4 10.4 14 14",
  filter: "M2 4h12M4.5 8h7M6.5 12h3",
  close: "M4.5 4.5l7 7m0-7-7 7",
  chevron: "M6 4l4 4-4 4",
  back: "M13 8H3m4-4L3 8l4 4",
  down: "M8 3v10m-3.5-3.5L8 13l3.5-3.5",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  check: "M3 8.5l3.2 3.2L13 5",
  wall: "M2 6V2.5h4m4 0h4V6m0 4v3.5h-4m-4 0H2V10",
  theme: "M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1z",
  help: "M5.6 5.7a2.4 2.4 0 1 1 3.6 2.1C8.4 8.3 8 8.7 8 9.7M8 12.5v.1",
  person: "M8 2.5a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4zM2.8 13.8C3.4 11.5 5.4 10.4 8 10.4s4.6 1.1 5.2 3.4",
};

/**
 * @param {Health} health
 * @param {{silent?: boolean}} [options] silent where the word stands beside it
 */
export function glyph(health, { silent = false } = {}) {
  return html`<svg class="glyph ${health}" viewBox="0 0 16 16" role="img" aria-label=${health}
    aria-hidden=${silent}><path d=${BADGES[health]}></path></svg>`;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
}
