// All that decides what is shown lives in the query string, under the API's own parameter names.

import { redrawNow } from "./redraw.js";

/** @typedef {Record<string, string | null>} Changes A null or empty value removes a parameter. */

let params = new URLSearchParams(location.search);

/** @param {string} name */
export function param(name) {
  return params.getAll(name).join(",");
}

/** @param {readonly string[]} names */
export function queryOf(names) {
  return new URLSearchParams([...params].filter(([name, value]) => value && names.includes(name))).toString();
}

/**
 * The present URL with some changes.
 * @param {Changes} changes
 */
export function link(changes) {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (value) {
      next.set(name, value);
    } else {
      next.delete(name);
    }
  }
  return next.size ? `?${next.toString().replace(/%2F|%2C|%3A/g, decodeURIComponent)}` : "./";
}

/**
 * @param {string} view empty for the overview
 * @param {Changes} [changes]
 */
export function viewLink(view, changes) {
  return link({ view, cluster: null, sort: null, ...changes });
}

/** @param {string} id */
export function clusterLink(id) {
  return link({ cluster: id });
}

/**
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function go(url, { replace = false } = {}) {
  const before = place();
  const same = new URL(url, location.href).href === location.href;
  history[replace || same ? "replaceState" : "pushState"](null, "", url);
  arrive();
  if (place() !== before) {
    scrollTo(0, 0);
    if (!(document.activeElement instanceof HTMLInputElement)) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  }
}

export function followLinks() {
  addEventListener("popstate", arrive);
  addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest('a[href^="?"], a[href="./"]');
    if (anchor instanceof HTMLAnchorElement && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
      event.preventDefault();
      go(anchor.href);
    }
  });
}

function place() {
  return param("cluster") || param("view");
}

function arrive() {
  params = new URLSearchParams(location.search);
  redrawNow();
}
