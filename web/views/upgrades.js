/** @import { Cluster } from "../model.js" */
/** @import { Column } from "../parts/table.js" */
/** @import { Selection } from "../state/selection.js" */
import { html } from "../lit.js";
import { memo } from "../logic/collections.js";
import { countStages, NO_VERSION, STAGES, stageOf, waves } from "../logic/waves.js";
import { number } from "../logic/words.js";
import { notice } from "../parts/bits.js";
import * as column from "../parts/columns.js";
import { tile } from "../parts/counts.js";
import { nothingMatches } from "../parts/filters.js";
import { clusterTable } from "../parts/table.js";
import { link, param } from "../state/route.js";

/** @type {[Column, ...Column[]]} */
const COLUMNS = [
  column.stage,
  column.name,
  column.cause,
  column.since,
  ...column.machines("upToDate"),
  column.version,
];

const summary = memo((/** @type {Cluster[]} */ clusters) => ({
  stages: countStages(clusters),
  versions: waves(clusters),
  unfinished: clusters.filter((cluster) => stageOf(cluster) !== "Done"),
}));

/** @param {Selection} selection */
export function upgradesView(selection) {
  const { stages, versions, unfinished } = summary(selection.clusters);
  if (versions.length === 0) {
    return nothingMatches(selection);
  }
  const picked = param("rollout") || param("version");
  const largest = Math.max(...versions.map((wave) => wave.total));
  return html`<nav class="tiles" aria-label="Filter by rollout">${STAGES.map((stage) => {
    const on = param("rollout") === stage;
    return tile(
      stage,
      html`<i class="swatch ${stage}"></i>`,
      stages[stage],
      link({ rollout: on ? null : stage }),
      on,
    );
  })}</nav>
    <section class="panel waves" aria-labelledby="waves-title">
      <header><h2 id="waves-title">By the version asked for</h2></header>
      <table aria-labelledby="waves-title">
        <thead><tr><th scope="col">Version</th><th scope="col">Clusters</th><td class="bars"></td>
          ${STAGES.map((stage) => html`<th scope="col">${stage}</th>`)}</tr></thead>
        <tbody>${versions.map((wave) => waveRow(wave, largest))}</tbody>
      </table>
    </section>
    ${clusterTable({
      title: picked ? "Clusters" : "Not done",
      note: "Machines: up to date of desired",
      clusters: picked ? selection.clusters : unfinished,
      columns: COLUMNS,
      key: selection.key,
      empty: notice("No rollout under way", "Each of these clusters runs what was asked for."),
    })}`;
}

/**
 * @param {ReturnType<typeof waves>[number]} wave
 * @param {number} largest
 */
function waveRow({ version, total, stages }, largest) {
  return html`<tr>
    <th scope="row"><a href=${link({ version })}>${version === NO_VERSION ? "Not stated" : version}</a></th>
    <td>${number(total)}</td>
    <td class="bars"><div .style=${`width:${(100 * total) / largest}%`}>${STAGES.filter(
      (stage) => stages[stage],
    ).map(
      (stage) =>
        html`<i class="swatch ${stage}" title="${stages[stage]} ${stage}" .style=${`flex:${stages[stage]}`}></i>`,
    )}</div></td>
    ${STAGES.map(
      (stage) =>
        html`<td>${
          stages[stage]
            ? html`<a class=${stage} href=${link({ version, rollout: stage })}>${number(stages[stage])}</a>`
            : html`<span class="muted">–</span>`
        }</td>`,
    )}
  </tr>`;
}
