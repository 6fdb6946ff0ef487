import { redraw } from "./redraw.js";

const TIMEOUT_MS = 10_000;

/** @type {{viewer?: {name: string, via: string, limited: boolean, canSignOut: boolean}}} */
export const session = {};

/** @returns the status of the answer, or 0 if none came */
export async function readSession() {
  try {
    const response = await fetch("session", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    session.viewer = response.ok ? await response.json() : undefined;
    redraw();
    return response.status;
  } catch {
    return 0;
  }
}

/** Keeps a wall signed in for as long as its token stands. A failure is left to the next try. */
export async function renewSession() {
  if (!session.viewer) {
    await readSession();
  }
  if (session.viewer?.via === "token" && session.viewer.canSignOut) {
    await fetch("session", { method: "PUT", signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {});
  }
}

export async function signOut() {
  await fetch("session", { method: "DELETE" });
  location.reload();
}
