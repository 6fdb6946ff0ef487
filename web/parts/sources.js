/** @import { Health, Source, SourceState } from "../model.js" */
import { html, nothing } from "../lit.js";

import { number, phrase } from "../logic/words.js";
import { fleet } from "../state/fleet.js";
import { link, viewLink } from "../state/route.js";
import { ageOf } from "./bits.js";
import { glyph } from "./glyphs.js";

/** More than a line can hold. The sources view lists them all. */
const MOST_IN_STRIP = 14;

/** @type {Record<SourceState, Health>} Worst first, each with the health whose shape it borrows. */
const LOOKS = {
  Down: "Failed",
  Partial: "Degraded",
  Syncing: "Progressing",
  NoClusterApi: "Unknown",
  Live: "Healthy",
};
const STATES = Object.keys(LOOKS);

export function sourcesWorstFirst() {
  return fleet.sources().toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** @param {Source} source */
export function stateLabel({ state }) {
  return html`<span class="health ${LOOKS[state]}">${glyph(LOOKS[state], { silent: true })}<span>${stateName(state)}</span></span>`;
}

/** @param {SourceState} state */
export function stateName(state) {
  return phrase(state).replace("cluster API", "Cluster API");
}

export function liveCount() {
  const sources = fleet.sources();
  return `${number(sources.filter((source) => source.state === "Live").length)} of ${number(sources.length)} live`;
}

export function sourceStrip() {
  return html`<nav class="strip" aria-label="Management clusters">
    <a class="total" href=${viewLink("sources")}>${liveCount()}</a>
    <ul>${sourcesWorstFirst().slice(0, MOST_IN_STRIP).map(chip)}</ul>
  </nav>`;
}

/** @param {Source} source */
function chip({ name, state, since, problems }) {
  const live = state === "Live";
  return html`<li><a class="source ${LOOKS[state]}" title=${problems[0]?.message ?? nothing}
    href=${live ? link({ managementCluster: name }) : viewLink("sources")}>
    ${glyph(LOOKS[state], { silent: true })}<b>${name}</b>
    <span>${stateName(state)} ${ageOf(since)}${problems[0] ? ` · ${phrase(problems[0].code)}` : ""}</span></a></li>`;
}
