/** @import { SharedCause } from "../logic/causes.js" */
/** @import { Selection } from "../state/selection.js" */
import { html, nothing, repeat } from "../lit.js";
import { sharedCauses } from "../logic/causes.js";
import { memo } from "../logic/collections.js";
import { number, plural } from "../logic/words.js";
import { fleet } from "../state/fleet.js";
import { link } from "../state/route.js";
import { ageOf, clusterNames, notice, oneLine } from "./bits.js";
import { glyph } from "./glyphs.js";
import { Hold } from "./hold.js";

const MOST_CAUSES = 20;
const MOST_NAMES = 3;

const causesOf = memo(sharedCauses);
const topOf = memo((/** @type {SharedCause[]} */ causes) => causes.slice(0, MOST_CAUSES));
/** @type {Hold<SharedCause>} */
const hold = new Hold();

/**
 * @param {Selection} selection
 * @param {{unattended?: boolean}} [options] a pointer left on a wall must not hold its order
 */
export function topCauses({ clusters, key }, { unattended = false } = {}) {
  const causes = causesOf(clusters, fleet.source);
  const shown = unattended
    ? topOf(causes)
    : hold.apply(topOf(causes), key, (over) => ({ ...over, clusters: [] }));
  return html`<section class="panel causes" aria-labelledby="causes-title">
    <header>
      <h2 id="causes-title">Top causes</h2><span class="count">${number(causes.length)}</span>
      ${causes.length > MOST_CAUSES ? html`<span class="aside">The ${MOST_CAUSES} most shared</span>` : nothing}
    </header>
    ${
      shown.length
        ? html`<ol @pointerenter=${hold} @pointerleave=${hold} @focusin=${hold} @focusout=${hold}>
            ${repeat(shown, (group) => group.id, item)}</ol>`
        : notice(
            "No causes",
            clusters.length ? "None of these clusters reports any trouble." : "There are no clusters here.",
          )
    }
  </section>`;
}

/** @param {SharedCause} group */
function item({ health, title, message, since, filter, clusters }) {
  return html`<li class=${clusters.length ? "" : "gone"}>
    ${glyph(health)}
    <a class="what" href=${link(filter)}>${title}</a>
    <span class="many">${plural(clusters.length, "cluster")}</span>
    <p>${oneLine(message)}</p>
    <div class="names">${clusterNames(clusters, MOST_NAMES)}</div>
    ${ageOf(since)}
  </li>`;
}
