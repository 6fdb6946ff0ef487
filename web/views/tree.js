/** @import { Condition, Detail, TreeNode } from "../model.js" */
import { html, nothing, repeat } from "../lit.js";
import { memo } from "../logic/collections.js";
import { fold, isSourceOf, onlyWaits, pathsTo } from "../logic/tree.js";
import { heading, plural } from "../logic/words.js";
import { ageOf, ratio } from "../parts/bits.js";
import { glyph, icon } from "../parts/glyphs.js";
import { redrawNow } from "../state/redraw.js";
import { param } from "../state/route.js";

/** A search that finds more than this is about the cluster, and singles out nothing in it. */
const MOST_FOUND = 12;

/** @typedef {{singled: Set<TreeNode>, isFound: (node: TreeNode) => boolean, chosen: Map<string, boolean>}} Tree */

/** What the user has opened and closed. It outlives updates, and is dropped with the cluster. */
const choicesFor = memo((/** @type {string} */ _id) => /** @type {Map<string, boolean>} */ (new Map()));

const highlights = memo((/** @type {Detail} */ { tree, cause, name }, /** @type {string} */ sought) => {
  const has = (/** @type {string | undefined} */ text) => text?.toLowerCase().includes(sought) ?? false;
  const matches = (/** @type {TreeNode} */ node) => has(node.name) || has(node.node) || has(node.providerId);
  const telling = !has(name) && pathsTo(tree, matches).size <= MOST_FOUND;
  const isFound = (/** @type {TreeNode} */ node) => telling && matches(node);
  return { isFound, singled: pathsTo(tree, (node) => isSourceOf(node, cause) || isFound(node)) };
});

/**
 * @param {string} id
 * @param {Detail} detail
 */
export function treePanel(id, detail) {
  const tree = { ...highlights(detail, param("q").trim().toLowerCase()), chosen: choicesFor(id) };
  return html`<section class="panel tree" aria-labelledby="tree-title">
    <header><h2 id="tree-title">Objects${detail.stale ? ", as last seen" : ""}</h2></header>
    <ul>${branch(detail.tree, "", tree)}</ul>
  </section>`;
}

/**
 * @param {TreeNode} node
 * @param {string} parent
 * @param {Tree} tree
 * @returns {unknown}
 */
function branch(node, parent, tree) {
  const { kind, name, health, cause, children, conditions } = node;
  const path = `${parent}/${kind}:${name}`;
  const leadsToTrouble = cause !== undefined && kind !== "Machine" && !onlyWaits(node);
  const opener = toggle(tree, path, !parent || tree.singled.has(node) || leadsToTrouble);
  const inspector = toggle(tree, `${path} conditions`, false);
  const open = opener.on && children.length > 0;
  const title = html`${glyph(health)}<span class="kind">${kind}</span> <span class="named">${name}</span>`;
  const facts = [node.node && `Node ${node.node}`, node.providerId].filter(Boolean).join(" · ");
  return html`<li>
    <div class="node ${tree.isFound(node) ? "found" : ""}">
      ${
        children.length
          ? html`<button class="title" aria-expanded=${open} @click=${opener.flip}>${icon("chevron")}${title}</button>`
          : html`<span class="title leaf">${title}</span>`
      }
      <span class="figures">${node.replicas ? ratio(node.replicas) : nothing}<span>${node.version}</span></span>
      ${
        conditions.length || facts
          ? html`<button class="inspect" aria-expanded=${inspector.on} @click=${inspector.flip}>${
              conditions.length ? plural(conditions.length, "condition") : "details"
            }</button>`
          : html`<span class="inspect"></span>`
      }
    </div>
    ${cause && (!open || isSourceOf(node, cause)) ? says(node) : nothing}
    ${node.note ? html`<p class="says">${node.note}</p>` : nothing}
    ${facts && (inspector.on || tree.isFound(node)) ? html`<p class="says">${facts}</p>` : nothing}
    ${inspector.on && conditions.length ? html`<ul class="conditions">${conditions.map(condition)}</ul>` : nothing}
    ${
      open
        ? html`<ul>${repeat(
            fold(children, tree.singled),
            ([first]) => `${first.kind}:${first.name}`,
            (alike) => (alike.length > 1 ? folded(alike, path, tree) : branch(alike[0], path, tree)),
          )}</ul>`
        : nothing
    }
  </li>`;
}

/**
 * @param {[TreeNode, ...TreeNode[]]} alike
 * @param {string} parent
 * @param {Tree} tree
 */
function folded(alike, parent, tree) {
  const [first] = alike;
  const { on, flip } = toggle(
    tree,
    [parent, first.health, first.version, first.cause?.signature].join(" "),
    false,
  );
  return html`<li>
    <div class="node">
      <button class="title" aria-expanded=${on} @click=${flip}>
        ${icon("chevron")}${glyph(first.health)}<span class="named">${plural(alike.length, first.kind)}</span></button>
      <span class="figures"><span>${first.version}</span></span><span class="inspect"></span>
    </div>
    ${on ? html`<ul>${alike.map((node) => branch(node, parent, tree))}</ul>` : says(first)}
  </li>`;
}

/** @param {TreeNode} node */
function says(node) {
  const { cause, health } = node;
  if (!cause) {
    return nothing;
  }
  return onlyWaits(node)
    ? html`<p class="says">Waits for ${cause.kind} ${cause.name}</p>`
    : html`<p class="says ${health}"><b>${heading(cause.code)}:</b> ${cause.message}</p>`;
}

/**
 * Whether True is good depends on the type, so a status gets no colour.
 * @param {Condition} condition
 */
function condition({ type, status, reason, message, since }) {
  return html`<li>
    <b>${type}</b><span>${status}</span><span class="muted">${reason}</span>${since ? ageOf(since) : nothing}
    ${message ? html`<p>${message}</p>` : nothing}
  </li>`;
}

/**
 * @param {Tree} tree
 * @param {string} key
 * @param {boolean} usually
 */
function toggle({ chosen }, key, usually) {
  const on = chosen.get(key) ?? usually;
  const flip = () => {
    chosen.set(key, !on);
    redrawNow();
  };
  return { on, flip };
}
