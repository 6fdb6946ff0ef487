/** @import { Cluster } from "../model.js" */
import { html } from "../lit.js";
import { memo } from "../logic/collections.js";
import { countHealths, HEALTHS } from "../logic/health.js";
import { number } from "../logic/words.js";
import { link, param } from "../state/route.js";
import { glyph } from "./glyphs.js";

const healthCounts = memo(countHealths);

/**
 * Each count is a switch of the filter, and several can be on.
 * @param {Cluster[]} clusters
 */
export function healthTiles(clusters) {
  const counts = healthCounts(clusters);
  const asked = param("health").toLowerCase().split(",");
  const chosen = HEALTHS.filter((health) => asked.includes(health.toLowerCase()));
  return html`<nav class="tiles" aria-label="Filter by health">${HEALTHS.map((health) => {
    const on = chosen.includes(health);
    const next = on ? chosen.filter((other) => other !== health) : [...chosen, health];
    return tile(
      health,
      glyph(health, { silent: true }),
      counts[health],
      link({ health: next.join(",") }),
      on,
    );
  })}</nav>`;
}

/**
 * @param {string} name
 * @param {unknown} sign
 * @param {number} count
 * @param {string} href
 * @param {boolean} on
 */
export function tile(name, sign, count, href, on) {
  return html`<a class="tile ${name} ${count ? "" : "zero"}" href=${href} aria-current=${on}>
    <b>${number(count)}</b> <span>${sign}${name}</span></a>`;
}
