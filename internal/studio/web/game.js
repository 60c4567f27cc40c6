// One maze being played: its board, clock and buttons.
import { ask } from "./api.js";
import { Board } from "./board.js";
import { button, html, icon, iconButton, sentence, setChildren } from "./dom.js";
import { save, state } from "./store.js";
import { Walk } from "./walk.js";
import { labelOf, say } from "./words.js";

const clockFace = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Game {
  // request is what the handler knows the maze by, and playNext starts another.
  constructor(board, request, { playNext, isFromBook }, signal) {
    if (state.game?.code !== board.code) state.game = { code: board.code, spots: [], seconds: 0 };
    Object.assign(this, { board, request, signal, record: state.game });
    this.walk = board.spots.length > 0 ? new Walk(board, this.record.spots) : null;
    this.surface = new Board(board, this.walk, () => this.update(), signal);
    this.surface.element.setAttribute("aria-label", `${labelOf("kind", board.kind)}. ${say("how_to_move")}`);
    this.clock = html("div", { id: "clock", role: "timer", "aria-label": say("time") });
    this.status = html("p", { id: "status", role: "status" });
    [this.keys, this.stairs] = [html("ul", { class: "keyring" }), html("div", { class: "stairs" })];
    this.element = html("div", { class: "game" },
      html("div", { class: "table" }, this.surface.element, this.viewButtons(), this.stairs),
      html("aside", {},
        html("header", {},
          html("div", {}, html("h1", {}, labelOf("kind", board.kind)), html("p", {}, `${say("level", { n: board.level })} · `, html("span", { class: "code" }, board.code))),
          this.walk && this.clock),
        this.status, this.keys, this.buttons(),
        html("div", { class: "onward" },
          html("a", { id: "leave", class: "button quiet", href: isFromBook ? "#make" : "#play" }, icon("back"), html("span", {}, say(isFromBook ? "to_book" : "other_maze"))),
          button("next", say("next_maze"), playNext, { id: "next" }))));
    addEventListener("keydown", (event) => this.type(event), { signal });
    addEventListener("resize", () => this.surface.frame(), { signal });
    const ticking = setInterval(() => this.tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  viewButtons() {
    const { surface } = this;
    const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    return html("div", { class: "lens" },
      iconButton("add", say("zoom_in"), () => surface.setZoom(surface.zoom * 1.5)),
      iconButton("less", say("zoom_out"), () => surface.setZoom(surface.zoom / 1.5)),
      document.fullscreenEnabled && iconButton("full", say("full_screen"), fullScreen));
  }

  buttons() {
    this.answer = button("eye", say("show_answer"), () => this.showAnswer(this.answer.getAttribute("aria-pressed") !== "true"), { id: "answer", "aria-pressed": "false" });
    return html("div", { class: "actions" },
      this.walk && [button("undo", say("undo"), () => this.undo(), { id: "undo" }), button("hint", say("hint"), () => this.hint(), { id: "hint" })],
      this.answer,
      this.walk && button("restart", say("restart"), () => this.restart(), { id: "restart" }));
  }

  showAnswer(isShown) {
    this.answer.setAttribute("aria-pressed", isShown);
    this.surface.showAnswer(isShown);
  }

  type(event) {
    if (!this.walk || event.altKey || event.target.matches?.("input, select")) return;
    const command = event.ctrlKey || event.metaKey;
    const key = event.key.toLowerCase();
    if (key === "backspace" || (command && key === "z")) this.undo();
    else if (key === "h" && !command) this.hint();
    else if (command || !this.surface.type(event.key, !event.target.matches?.("button, a"))) return;
    event.preventDefault();
  }

  undo() {
    this.walk.undo();
    this.update();
  }

  restart() {
    const before = this.walk.trail;
    this.walk.trail = before.slice(0, 1);
    this.walk.remember(before);
    Object.assign(this.record, { seconds: 0, isRunning: false });
    this.surface.hinted.replaceChildren();
    this.update();
  }

  async hint() {
    const { spot, held } = this.walk.head;
    try {
      const spots = await ask("hint", { ...this.request, cell: spot, held }, this.signal);
      if (spots.length < 2) return;
      this.hinted = spots;
      this.surface.showHint(spots);
      this.status.textContent = say("follow_dots");
    } catch (problem) {
      this.status.textContent = sentence(problem.message);
    }
  }

  tick() {
    if (!this.record.isRunning || document.hidden) return;
    this.clock.textContent = clockFace(++this.record.seconds);
    save();
  }

  keyName(index) {
    const name = this.board.keys[index];
    return name === "boat" ? say("boat") : say("key", { name });
  }

  news() {
    const { walk, board, record } = this;
    if (!walk) return say("no_route");
    if (walk.isDone) return say("solved", { time: clockFace(record.seconds), n: walk.trail.length - 1, best: board.shortest });
    const lowestKey = (keys) => this.keyName(Math.log2(keys & -keys));
    const found = walk.head.held & ~(walk.trail.at(-2)?.held ?? walk.head.held);
    if (walk.refused) return say("locked", { key: lowestKey(walk.refused) });
    if (found) return say("found", { key: lowestKey(found) });
    return say(walk.moves.some(({ stair }) => stair) ? "on_stairs" : "how_to_move");
  }

  update() {
    const { walk, record, surface } = this;
    surface.draw();
    const news = this.news();
    if (this.status.textContent !== news) this.status.textContent = news;
    if (!walk) return;
    walk.refused = 0;
    if (this.hinted && !this.hinted.slice(0, -1).includes(walk.head.spot)) surface.hinted.replaceChildren();
    record.spots = walk.trail.map(({ spot }) => spot);
    record.isRunning = !walk.isDone && (record.isRunning || walk.trail.length > 1);
    if (!surface.isDragging) save();
    this.clock.textContent = clockFace(record.seconds);
    const stage = walk.isDone ? "solved" : "playing";
    if (this.board.reveals && stage !== this.element.dataset.state) this.showAnswer(walk.isDone);
    this.element.dataset.state = stage;
    setChildren(this.keys, this.board.keys.map((_, i) => html("li", { class: walk.head.held & (1 << i) ? "held" : null }, icon("key"), this.keyName(i))));
    setChildren(this.stairs, !walk.isDone && walk.moves.filter(({ stair }) => stair).map(({ stair, up }) =>
      button(up ? "up" : "down", say(up ? "stairs_up" : "stairs_down", { name: stair }), () => {
        surface.type(up ? "PageUp" : "PageDown");
        surface.element.focus();
      }, { class: "button primary" })));
  }
}
