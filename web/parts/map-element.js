/** @import { Picture } from "./map-paint.js" */
import { html, nothing, render } from "../lit.js";
import { memo } from "../logic/collections.js";
import { layOut } from "../logic/map-layout.js";
import { heading, lasting, number } from "../logic/words.js";
import { clusterLink, go } from "../state/route.js";
import { flags, healthLabel } from "./bits.js";
import { paint } from "./map-paint.js";

const TIP = { width: 300, height: 130, offset: 14 };

/** A cell for each cluster on one canvas, fitted to the element's size. */
class FleetMap extends HTMLElement {
  /** @type {Picture | undefined} */
  #picture;
  #room = { width: 0, height: 0, label: 0 };
  /** @type {MouseEvent | undefined} */
  #pointer;
  #canvas = document.createElement("canvas");
  #paint = memo(paint);
  #layOut = memo(
    (
      /** @type {string} */ counts,
      /** @type {Parameters<typeof layOut>[1]} */ room,
      /** @type {number} */ longestName,
    ) => layOut(JSON.parse(counts), room, longestName),
  );
  #resizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    const label = Math.round(Number.parseFloat(getComputedStyle(this).lineHeight));
    this.#room = { width: Math.floor(width), height: Math.floor(height), label };
    this.#draw();
  });

  constructor() {
    super();
    this.#canvas.role = "img";
    this.#canvas.ariaLabel = "A cell for each cluster. The table of the overview lists the same clusters.";
    this.#canvas.onpointermove = (event) => this.#point(event.pointerType === "touch" ? undefined : event);
    this.#canvas.onpointerleave = () => this.#point(undefined);
    this.#canvas.onclick = (event) => {
      const cluster = this.#clusterAt(event);
      if (cluster) {
        go(clusterLink(cluster.id));
      }
    };
  }

  /** @param {Picture} picture */
  set picture(picture) {
    if (picture !== this.#picture) {
      this.#picture = picture;
      this.#draw();
    }
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {MouseEvent | undefined} event */
  #point(event) {
    this.#pointer = event;
    this.#draw();
  }

  #layout() {
    return this.#layOut(
      JSON.stringify(this.#picture?.groups.map((group) => group.clusters.length)),
      this.#room,
      this.#picture?.longestName ?? 0,
    );
  }

  /** @param {MouseEvent} event */
  #clusterAt(event) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const { scale, blocks } = this.#layout();
    for (const [group, block] of blocks.entries()) {
      const x = event.clientX - left - block.x;
      const y = event.clientY - top - block.y;
      if (x >= 0 && x < block.width && y >= 0 && y < block.height) {
        const index = Math.floor(y / scale.height) * block.columns + Math.floor(x / scale.width);
        return this.#picture?.groups[group]?.clusters[index];
      }
    }
    return undefined;
  }

  #draw() {
    const picture = this.#picture;
    if (!picture || !this.#room.width) {
      return;
    }
    const layout = this.#layout();
    const { label } = layout.scale;
    const labels = (label ? layout.blocks : []).map(({ x, y, width }, index) => {
      const group = picture.groups[index];
      return html`<a href=${group?.href} title=${group?.name} tabindex="-1"
        .style=${`left:${x}px;top:${y - label}px;max-width:${width}px`}>
        <span>${group?.name}</span><small>${number(group?.clusters.length ?? 0)}</small></a>`;
    });
    render(html`${this.#canvas}${labels}${this.#tip()}`, this);
    this.#paint(this.#canvas, picture, layout, this.#room.width);
  }

  #tip() {
    const pointer = this.#pointer;
    const cluster = pointer && this.#clusterAt(pointer);
    this.#canvas.classList.toggle("pointing", Boolean(cluster));
    if (!cluster) {
      return nothing;
    }
    const left = Math.min(pointer.clientX + TIP.offset, innerWidth - TIP.width - TIP.offset);
    const below = pointer.clientY + TIP.offset;
    const top = below + TIP.height < innerHeight ? below : pointer.clientY - TIP.height;
    return html`<div class="tip" .style=${`left:${left}px;top:${top}px;width:${TIP.width}px`}>
      <b>${cluster.name}</b>
      <small>${cluster.managementCluster} / ${cluster.namespace} · ${cluster.provider} ${cluster.version}</small>
      <div>${healthLabel(cluster.health)}<span class="muted">${lasting(cluster.since)}</span>${flags(cluster)}</div>
      ${cluster.cause ? html`<p>${heading(cluster.cause.code)}: ${cluster.cause.message}</p>` : nothing}
    </div>`;
  }
}

customElements.define("fleet-map", FleetMap);
