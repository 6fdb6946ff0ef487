import { redraw } from "./redraw.js";
import { go, link, param } from "./route.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
systemDark.addEventListener("change", redraw);

const systemTheme = () => (systemDark.matches ? "dark" : "light");

/** The URL wins, so that a wall can be set up by its address alone. */
export function theme() {
  const chosen = param("theme") || localStorage.getItem("fleetwatch.theme");
  return chosen === "dark" || chosen === "light" ? chosen : systemTheme();
}

export function applyTheme() {
  if (document.documentElement.dataset.theme !== theme()) {
    document.documentElement.dataset.theme = theme();
  }
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme() {
  const next = theme() === "dark" ? "light" : "dark";
  localStorage.setItem("fleetwatch.theme", next === systemTheme() ? "" : next);
  go(link({ theme: null }), { replace: true });
}
