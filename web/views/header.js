import { html, nothing } from "../lit.js";
import { filterForm } from "../parts/filters.js";
import { icon } from "../parts/glyphs.js";
import { go, link, param, viewLink } from "../state/route.js";
import { NO_FILTER, select } from "../state/selection.js";
import { session, signOut } from "../state/session.js";
import { switchTheme } from "../state/theme.js";
import { keyHelp } from "./keys.js";
import { linkLight } from "./states.js";

const TABS = /** @type {const} */ ([
  ["", "Overview"],
  ["upgrades", "Upgrades"],
  ["handover", "Handover"],
  ["sources", "Sources"],
]);

export function header() {
  return html`<header class="top">
    <a class="brand" href=${viewLink("", NO_FILTER)}><img src="icon.svg" alt="" width="18" height="18">fleetwatch</a>
    <nav aria-label="Views">${TABS.map(
      ([view, title]) =>
        html`<a href=${viewLink(view)} aria-current=${view === param("view") ? "page" : "false"}>${title}</a>`,
    )}</nav>
    <div class="find">
      <form role="search" @submit=${openOnlyMatch}>
        ${icon("search")}
        <input id="search" type="search" aria-label="Search" autocomplete="off" spellcheck="false"
          placeholder="Cluster, label, message, machine, node…" .value=${param("q")} @input=${search}>
        <kbd aria-hidden="true">/</kbd>
      </form>
      ${filterForm()}
    </div>
    <div class="tools">
      ${linkLight()}
      <a class="tool roomy" href=${viewLink("wall")} aria-label="Wall mode" title="Wall mode">${icon("wall")}</a>
      <button class="tool" @click=${switchTheme} aria-label="Switch theme" title="Switch theme">${icon("theme")}</button>
      <button class="tool roomy" popovertarget="keys" aria-label="Keys" title="Keys">${icon("help")}</button>
      ${keyHelp()}${account()}
    </div>
  </header>`;
}

/**
 * One search is one step of history, however many keys it takes.
 * @param {{target: HTMLInputElement}} event
 */
function search({ target }) {
  const view = param("view") === "sources" ? null : param("view");
  const refining = param("q") !== "" && target.value !== "" && !param("cluster");
  go(link({ q: target.value, cluster: null, view }), { replace: refining });
}

/** @param {SubmitEvent} event */
function openOnlyMatch(event) {
  event.preventDefault();
  const selection = select();
  const [first, second] = selection?.pending ? [] : (selection?.clusters ?? []);
  if (first && !second) {
    document.querySelector("main")?.focus();
    go(link({ cluster: first.id }));
  } else {
    /** @type {HTMLElement | null} */ (document.querySelector(".rows a"))?.focus();
  }
}

function account() {
  const { viewer } = session;
  return viewer && viewer.via !== "none"
    ? html`<button class="tool" popovertarget="account" aria-label="Account" title=${viewer.name}>${icon("person")}</button>
        <div id="account" class="popover" popover>
          <p>Signed in as <b>${viewer.name}</b></p>
          ${viewer.limited ? html`<p class="muted">You see only your part of the fleet.</p>` : nothing}
          ${viewer.canSignOut ? html`<button class="button" @click=${signOut}>Sign out</button>` : nothing}
        </div>`
    : nothing;
}
