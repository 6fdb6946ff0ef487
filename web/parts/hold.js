import { redraw } from "../state/redraw.js";

/**
 * Keeps a list in its order while the pointer or the keyboard is on it. What the items say stays live.
 * Bind it to the list's pointerenter, pointerleave, focusin and focusout.
 * @template {{id: string}} T
 */
export class Hold {
  /** Whether the list would be in another order if it were let go. */
  differs = false;
  /** @type {{key: string, wanted: T[], shown: T[]}} */
  #last = { key: "", wanted: [], shown: [] };
  /** @type {Element | undefined} */
  #pointed;
  /** @type {Element | undefined} */
  #focused;

  /** @param {Event} event */
  handleEvent(event) {
    const list = /** @type {Element} */ (event.currentTarget);
    if (event instanceof PointerEvent) {
      this.#pointed = event.type === "pointerenter" && event.pointerType !== "touch" ? list : undefined;
    } else {
      this.#focused = list;
    }
    redraw();
  }

  /**
   * @param {T[]} wanted
   * @param {string} key what the user asked for; a new one lets go
   * @param {(item: T) => T} refresh the newest form of an item that has left the list
   */
  apply(wanted, key, refresh) {
    const last = this.#last;
    const held =
      key === last.key && (this.#pointed?.isConnected || this.#focused?.matches(":has(:focus-visible)"));
    if (held && wanted === last.wanted) {
      return last.shown;
    }
    let shown = wanted;
    if (held) {
      const unplaced = new Map(wanted.map((item) => [item.id, item]));
      shown = last.shown.map((item) => {
        const newest = unplaced.get(item.id) ?? refresh(item);
        unplaced.delete(item.id);
        return newest;
      });
      shown = shown.concat([...unplaced.values()]);
    }
    this.differs = shown !== wanted && shown.some((item, index) => item.id !== wanted[index]?.id);
    this.#last = { key, wanted, shown };
    return shown;
  }
}
