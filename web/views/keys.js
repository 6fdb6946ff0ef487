import { html } from "../lit.js";
import { redrawNow } from "../state/redraw.js";
import { go, link, param, viewLink } from "../state/route.js";
import { NO_FILTER } from "../state/selection.js";
import { switchTheme } from "../state/theme.js";

/** @type {[key: string, does: string, act: () => void][]} */
const KEYS = [
  ["/", "Search", focusSearch],
  ["j", "Next cluster", () => step(1)],
  ["k", "Previous cluster", () => step(-1)],
  ["Escape", "Leave the cluster or the wall, or clear the filter", leave],
  ["o", "Overview", () => go(viewLink(""))],
  ["u", "Upgrades", () => go(viewLink("upgrades"))],
  ["h", "Handover", () => go(viewLink("handover"))],
  ["s", "Sources", () => go(viewLink("sources"))],
  ["w", "Wall mode", () => go(viewLink("wall"))],
  ["t", "Light or dark", switchTheme],
  ["?", "These keys", () => document.getElementById("keys")?.togglePopover()],
];

export function followKeys() {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const closesPopover = event.key === "Escape" && document.querySelector(":popover-open");
    if (event.metaKey || event.ctrlKey || event.altKey || closesPopover) {
      return;
    }
    if (target instanceof HTMLInputElement && event.key === "Escape" && !target.value) {
      target.blur();
    }
    const key = target.closest(".rows, [role=search]") ? (ARROWS[event.key] ?? event.key) : event.key;
    const typing = target.matches("input, select") && key === event.key;
    const act = typing ? undefined : KEYS.find(([bound]) => bound === key)?.[2];
    if (act) {
      event.preventDefault();
      act();
    }
  });
}

/** @type {Record<string, string>} */
const ARROWS = { ArrowDown: "j", ArrowUp: "k" };

export function keyHelp() {
  return html`<div id="keys" class="popover" popover><h2>Keys</h2><dl>${KEYS.map(
    ([key, does]) => html`<dt><kbd>${key === "Escape" ? "Esc" : key}</kbd></dt><dd>${does}</dd>`,
  )}</dl></div>`;
}

function focusSearch() {
  if (!document.getElementById("search")) {
    go(viewLink(""));
  }
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  search.focus();
  search.select();
}

/** @param {number} by */
function step(by) {
  // Keys can come faster than frames, and the next row has to exist.
  redrawNow();
  const links = [...document.querySelectorAll(".rows a")];
  const at = links.indexOf(/** @type {Element} */ (document.activeElement));
  const top = document.querySelector(".list thead th")?.getBoundingClientRect().bottom ?? 0;
  const next = at < 0 ? links.find((anchor) => anchor.getBoundingClientRect().top >= top) : links[at + by];
  if (next instanceof HTMLElement) {
    next.focus({ preventScroll: true });
    next.closest("tr")?.scrollIntoView({ block: "nearest" });
  }
}

function leave() {
  go(param("cluster") ? link({ cluster: null }) : param("view") === "wall" ? viewLink("") : link(NO_FILTER));
}
