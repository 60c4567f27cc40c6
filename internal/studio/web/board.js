// Draws a walk over the maze's picture, and turns fingers, mice and keys into moves.
import { pictureOf, setChildren, svg } from "./dom.js";

const between = ([ax, ay], [bx, by], length) => {
  const share = Math.min(length / (Math.hypot(bx - ax, by - ay) || 1), 0.5);
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
};

function rounded(points, radius) {
  const bend = (point, i) => `L${between(point, points[i], radius)}Q${point} ${between(point, points[i + 2], radius)}`;
  return `M${points[0]}${points.slice(1, -1).map(bend).join("")}L${points.at(-1)}`;
}

// lineOf returns the path of some steps, which breaks off at stairs and under bridges.
function lineOf(steps, { spots, pitch }) {
  const runs = [[spots[steps[0].spot].at]];
  for (let i = 1; i < steps.length; i++) {
    const [from, to, { stair, bends = [] }] = [spots[steps[i - 1].spot], spots[steps[i].spot], steps[i].move];
    const clearOf = (bridge, other) => between(bridge.at, other.at, 0.56 * pitch);
    if (stair) runs.push([]);
    if (from.under) runs.push([clearOf(from, to)]);
    runs.at(-1).push(...bends, to.under ? clearOf(to, from) : to.at);
  }
  return runs.map((run) => rounded(run, 0.75 * pitch)).join("");
}

const arrowAngles = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

export class Board {
  // onchange is called after anything that may have moved the player.
  constructor(board, walk, onchange, signal) {
    Object.assign(this, { board, walk, onchange, zoom: 1, centre: [0, 0] });
    const [width, height] = board.size;
    // The line is a third of a corridor, but no thicker than a crayon.
    this.ink = Math.min(0.32 * board.pitch, 0.028 * width);
    this.pictures = [board.picture, board.answer].map(pictureOf);
    signal.addEventListener("abort", () => this.pictures.forEach((address) => URL.revokeObjectURL(address)));
    this.image = svg("image", { width, height, href: this.pictures[0] });
    [this.hinted, this.line] = [svg("g", { class: "hint" }), svg("g", { class: "trail" })];
    this.element = svg("svg", { id: "board", tabindex: 0, role: "application" }, this.image, this.hinted, this.line);
    this.element.addEventListener("pointerdown", (event) => this.press(event));
  }

  showAnswer(isShown) {
    this.image.setAttribute("href", this.pictures[Number(isShown)]);
  }

  showHint(spots) {
    const { board } = this;
    const steps = spots.map((spot, i) => ({ spot, move: board.spots[spots[i - 1]]?.moves.find(({ to }) => to === spot) }));
    setChildren(this.hinted, svg("path", { d: lineOf(steps, board), "stroke-width": 0.7 * this.ink, "stroke-dasharray": `0 ${1.15 * this.ink}` }));
  }

  draw() {
    this.frame();
    if (!this.walk) return;
    const { board, walk } = this;
    const { ink } = this;
    // The legs before the last key are paler, since the route may double back over them.
    const turn = walk.trail.findIndex(({ held }) => held === walk.head.held);
    const [cx, cy] = walk.here.at;
    setChildren(this.line,
      turn > 0 && svg("path", { class: "earlier", d: lineOf(walk.trail.slice(0, turn + 1), board), "stroke-width": 1.4 * ink }),
      svg("path", { d: lineOf(walk.trail.slice(turn), board), "stroke-width": ink }),
      walk.trail.length === 1 && svg("circle", { class: "halo", cx, cy, r: 1.6 * ink }),
      svg("circle", { id: "head", class: walk.here.under && "under", cx, cy, r: ink, "stroke-width": 0.4 * ink }),
      this.usesKeys && !board.square && !walk.isDone && walk.moves.filter(({ press }) => press).map((move) => this.keyCap(move)));
  }

  // keyCap shows which key makes a move, where the grid does not make that plain.
  keyCap({ to, press: [key] }) {
    return svg("g", { class: "cap", transform: `translate(${this.board.spots[to].at}) scale(${2.4 * this.ink}) rotate(${arrowAngles[key] ?? 0})` },
      svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.25 }),
      key in arrowAngles ? svg("path", { d: "M0 .28V-.28M-.22 -.06L0 -.28L.22 -.06" }) : svg("text", {}, key));
  }

  setZoom(zoom) {
    this.zoom = Math.min(Math.max(zoom, 1), 8);
    this.slidAt = null;
    this.centre = this.walk?.here.at ?? this.board.size.map((side) => side / 2);
    this.frame();
  }

  // frame keeps the player in view, but holds still under a finger, and after a slide until the next move.
  frame() {
    const { width, height } = this.element.getBoundingClientRect();
    const { size } = this.board;
    const scale = this.zoom * Math.min(width / size[0], height / size[1]);
    const seen = scale ? [width / scale, height / scale].map((side, axis) => Math.min(side, size[axis])) : size;
    const isFree = !this.walk || this.isDragging || this.walk.head === this.slidAt;
    const head = isFree ? this.centre : this.walk.here.at;
    const within = (value, low, high) => Math.min(Math.max(value, low), high);
    this.centre = this.centre.map((at, axis) =>
      within(within(at, head[axis] - seen[axis] / 5, head[axis] + seen[axis] / 5), seen[axis] / 2, size[axis] - seen[axis] / 2));
    this.element.setAttribute("viewBox", [...this.centre.map((at, axis) => at - seen[axis] / 2), ...seen].join(" "));
  }

  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
    return [x, y];
  }

  press(down) {
    if (this.isDragging || down.button !== 0) return;
    const { element } = this;
    const lifted = new AbortController();
    Object.assign(this, { isDragging: true, usesKeys: false });
    element.setPointerCapture(down.pointerId);
    const { drag, lift } = (this.walk && this.stroke(this.pointAt(down))) ?? this.slide(this.pointAt(down));
    const end = () => {
      lifted.abort();
      this.isDragging = false;
      lift();
      this.onchange();
    };
    for (const [name, handle] of [["pointermove", drag], ["pointerup", end], ["pointercancel", end]]) {
      element.addEventListener(name, (event) => event.pointerId === down.pointerId && handle(this.pointAt(event)), { signal: lifted.signal });
    }
  }

  // stroke starts to draw. In a zoomed maze, it leaves a finger that is far from the line free to slide the view.
  stroke(last) {
    const { walk, board: { pitch } } = this;
    const before = walk.trail;
    // The line follows only a finger that is near it.
    const leash = Math.max(3 * pitch, 48 / this.element.getScreenCTM().a);
    const tapsHead = walk.distanceTo(last) < 0.6 * pitch;
    walk.reach(last);
    if (this.zoom > 1 && walk.trail === before && walk.distanceTo(last) > leash) return null;
    this.onchange();
    const drag = (to) => {
      const from = last;
      last = to;
      const samples = Math.ceil((3 * Math.hypot(to[0] - from[0], to[1] - from[1])) / pitch);
      for (let i = 1; i <= samples; i++) {
        const point = from.map((at, axis) => at + ((to[axis] - at) * i) / samples);
        if (walk.distanceTo(point) < leash) walk.approach(point);
      }
      this.onchange();
    };
    const lift = () => {
      if (tapsHead && walk.trail === before && walk.distanceTo(last) < 0.6 * pitch) this.climb();
      walk.remember(before);
    };
    return { drag, lift };
  }

  // slide keeps one point of the picture under the finger.
  slide(held) {
    const drag = (to) => {
      this.centre = this.centre.map((at, axis) => at + held[axis] - to[axis]);
      this.frame();
    };
    return { drag, lift: () => (this.slidAt = this.walk?.head) };
  }

  // climb takes a stair, other than the one just come by if there is a choice.
  climb() {
    const stairs = this.walk.moves.filter(({ stair }) => stair);
    this.walk.take(stairs.find(({ stair }) => stair !== this.walk.head.move?.stair) ?? stairs[0]);
  }

  // type makes the move that a key stands for, and reports whether the key is the board's.
  type(key, onBoard) {
    const { walk } = this;
    const climbs = onBoard && ["Enter", " "].includes(key);
    const stair = { PageUp: true, PageDown: false }[key];
    if (!climbs && stair === undefined && !(key in arrowAngles) && !/^\d$/.test(key)) return false;
    const before = walk.trail;
    if (climbs) this.climb();
    else walk.take(walk.moves.find((move) => (move.stair ? Boolean(move.up) === stair : move.press.includes(key))));
    walk.remember(before);
    this.usesKeys = true;
    this.onchange();
    return true;
  }
}
