/** @import { Cluster } from "../model.js" */
/** @import { Selection } from "../state/selection.js" */
import "./map-element.js";
import { html, nothing } from "../lit.js";
import { compareNaturally, groupBy, memo } from "../logic/collections.js";
import { NO_VERSION, versionOf, waves } from "../logic/waves.js";
import { fleet } from "../state/fleet.js";
import { go, link, param } from "../state/route.js";
import { theme } from "../state/theme.js";

const LABEL = "label:";
const VERSION_COLOURS = 6;
const MOST_LABEL_KEYS = 40;

const versionFills = memo((/** @type {Cluster[]} */ clusters) => {
  const versions = waves(clusters).map((wave) => wave.version);
  return new Map(
    versions.map((version, index) => [
      version,
      index < VERSION_COLOURS && version !== NO_VERSION ? `version-${index}` : "version-other",
    ]),
  );
});

const labelKeys = memo((/** @type {number} */ _fleetSize) => {
  const keys = groupBy(
    fleet.clusters().flatMap((cluster) => Object.keys(cluster.labels)),
    (key) => key,
  );
  return [...keys.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_LABEL_KEYS)
    .map(([key]) => key)
    .sort();
});

const pictureOf = memo(
  /**
   * @param {Cluster[]} all
   * @param {Cluster[]} matching
   * @param {string} theme
   * @param {string} _url which the grouping, the fill and the links come from
   */
  (all, matching, theme, _url) => {
    const fills = param("fill") === "version" ? versionFills(all) : undefined;
    const matched = matching.length === all.length ? undefined : new Set(matching);
    return {
      groups: groupsOf(all, param("group")),
      fillOf: (/** @type {Cluster} */ cluster) =>
        matched?.has(cluster) === false ? "faint" : (fills?.get(versionOf(cluster)) ?? cluster.health),
      longestName: all.reduce((most, { name }) => Math.max(most, name.length), 0),
      theme,
    };
  },
);

/**
 * @param {Cluster[]} clusters
 * @param {string} by
 */
function groupsOf(clusters, by) {
  const field = by === "provider" || by === "namespace" ? by : "managementCluster";
  const label = by.startsWith(LABEL) ? by.slice(LABEL.length) : "";
  const valueFor = (/** @type {Cluster} */ cluster) =>
    label ? (Object.hasOwn(cluster.labels, label) ? cluster.labels[label] : undefined) : cluster[field];
  const filterFor = (/** @type {string | undefined} */ value) =>
    label
      ? { labelSelector: value === undefined ? `!${label}` : `${label}=${value}` }
      : { [field]: value ?? null };
  return [...groupBy(clusters, valueFor)]
    .sort(([a], [b]) => (a === undefined ? 1 : b === undefined ? -1 : compareNaturally(a, b)))
    .map(([value, members]) => ({
      name: value === undefined ? `no ${label}` : value || "(empty)",
      get href() {
        return link(filterFor(value));
      },
      clusters: members,
    }));
}

/**
 * The whole fleet, with what the filter leaves out made faint, so that each cell keeps its place.
 * @param {Selection} selection
 */
export function mapPanel(selection) {
  return html`<section class="panel map" aria-labelledby="map-title">
    <header>
      <h2 id="map-title">Map</h2>
      <div class="aside">${groupChoice()}${fillChoice()}</div>
    </header>
    ${map(fleet.clusters(), selection.clusters)}
  </section>`;
}

/**
 * @param {Cluster[]} all
 * @param {Cluster[]} matching
 */
export function map(all, matching) {
  return html`<fleet-map .picture=${pictureOf(all, matching, theme(), location.search)}></fleet-map>
    ${param("fill") === "version" ? legend(all) : nothing}`;
}

/** @param {Cluster[]} clusters */
function legend(clusters) {
  const byFill = groupBy(versionFills(clusters), ([, fill]) => fill);
  return html`<ul class="legend">${[...byFill].map(
    ([fill, [[version]]]) =>
      html`<li><i class="swatch" .style=${`background:var(--cell-${fill})`}></i>${
        fill === "version-other" ? "other" : version
      }</li>`,
  )}</ul>`;
}

function groupChoice() {
  const chosen = param("group");
  const labels = new Set(labelKeys(fleet.clusters().length).map((key) => LABEL + key));
  if (chosen.startsWith(LABEL)) {
    labels.add(chosen);
  }
  const option = (/** @type {string} */ value, /** @type {string} */ text) =>
    html`<option value=${value} .selected=${value === chosen}>${text}</option>`;
  const choose = (/** @type {{target: HTMLSelectElement}} */ event) =>
    go(link({ group: event.target.value }));
  return html`<select aria-label="Group by" @change=${choose}>
    ${option("", "By management cluster")}${option("provider", "By provider")}${option("namespace", "By namespace")}
    ${[...labels].map((value) => option(value, `By label ${value.slice(LABEL.length)}`))}
  </select>`;
}

function fillChoice() {
  const byVersion = param("fill") === "version";
  return html`<div class="segments" role="group" aria-label="Fill by">
    <a href=${link({ fill: null })} aria-current=${!byVersion}>Health</a>
    <a href=${link({ fill: "version" })} aria-current=${byVersion}>Version</a>
  </div>`;
}
