/** @import { Selection } from "../state/selection.js" */
import { html, nothing } from "../lit.js";
import { clock, plural } from "../logic/words.js";
import { healthTiles } from "../parts/counts.js";
import { activeFilters, nothingMatches } from "../parts/filters.js";
import { icon } from "../parts/glyphs.js";
import { map } from "../parts/map.js";
import { sourceStrip } from "../parts/sources.js";
import { topCauses } from "../parts/top-causes.js";
import { viewLink } from "../state/route.js";
import { linkLight } from "./states.js";

/**
 * One screen with no scrolling. Its map has only the clusters of its filter, so a team can have its own.
 * @param {Selection} selection
 */
export function wallView(selection) {
  const { clusters, ofAnyHealth } = selection;
  const filter = activeFilters().map(({ value }) => value);
  return html`<div class="wall-top">
      <span class="brand"><img src="icon.svg" alt="" width="24" height="24">${plural(ofAnyHealth.length, "cluster")}</span>
      ${filter.length ? html`<span class="scope">${filter.join(" · ")}</span>` : nothing}
      ${sourceStrip()}${linkLight()}<time>${clock(Date.now())}</time>
      <a class="tool" href=${viewLink("")} aria-label="Leave wall mode" title="Leave wall mode">${icon("close")}</a>
    </div>
    ${healthTiles(ofAnyHealth)}
    <section class="panel map" aria-label="Map">
      ${ofAnyHealth.length ? map(ofAnyHealth, clusters) : nothingMatches(selection)}
    </section>
    ${topCauses(selection, { unattended: true })}`;
}
