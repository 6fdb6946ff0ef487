/** @import { Cause, TreeNode } from "../model.js" */
import { groupBy } from "./collections.js";

/**
 * Gathers machines that are alike. One that matters by itself stays out of the fold.
 * @param {TreeNode[]} siblings
 * @param {Set<TreeNode>} singled
 */
export function fold(siblings, singled) {
  const likeness = (/** @type {TreeNode} */ node) =>
    node.kind.endsWith("Machine") && !singled.has(node)
      ? [node.kind, node.health, node.version, node.cause?.signature, node.note].join("\n")
      : node;
  return [...groupBy(siblings, likeness).values()];
}

/**
 * The nodes that pass a test, and all above them.
 * @param {TreeNode} root
 * @param {(node: TreeNode) => boolean} test
 */
export function pathsTo(root, test) {
  /** @type {Set<TreeNode>} */
  const found = new Set();
  /** @type {(node: TreeNode) => boolean} */
  const visit = (node) => {
    const leads = node.children.filter(visit).length > 0 || test(node);
    if (leads) {
      found.add(node);
    }
    return leads;
  };
  visit(root);
  return found;
}

/**
 * @param {TreeNode} node
 * @param {Cause | undefined} cause
 */
export function isSourceOf(node, cause) {
  return node.kind === cause?.kind && node.name === cause.name;
}

/**
 * Whether the cause that a node carries lies in another part of the tree.
 * @param {TreeNode} node
 */
export function onlyWaits(node) {
  const { kind, name, health, cause } = node;
  return (
    health === "Progressing" &&
    kind !== "Cluster" &&
    !isSourceOf(node, cause) &&
    cause?.path.includes(`${kind}/${name}`) === false
  );
}
