// The book's real pages. Only those in or near the window exist, however long the book is.
import { ask, latestOnly } from "./api.js";
import { button, html, pictureOf, sentence, setChildren } from "./dom.js";
import { changed, save, state } from "./store.js";
import { say } from "./words.js";

const gap = 28;
const captionHeight = 44;
const spareDelay = 100;

// A Sheet is one page, which keeps its old picture until the new one is ready.
class Sheet {
  constructor(index) {
    this.index = index;
    this.nextSignal = latestOnly();
    this.picture = html("img", { alt: say("page", { n: index + 1 }) });
    this.overlay = html("div");
    this.caption = html("figcaption");
    this.element = html("figure", { class: "sheet", "data-page": index + 1, "data-state": "stale" }, html("div", { class: "paper" }, this.picture, this.overlay), this.caption);
  }

  // state is "stale" until the page is asked for, then "busy", and at last "ready" or "problem".
  get state() {
    return this.element.dataset.state;
  }

  expire() {
    this.nextSignal();
    this.element.dataset.state = "stale";
  }

  async load(draft, document, size, puzzles) {
    const signal = this.nextSignal();
    this.element.dataset.state = "busy";
    try {
      const { svg, figures } = await ask("page", { draft, document, page: this.index }, signal);
      // Most changes leave most pages as they were, and the browser takes longer over a page than the handler does.
      if (svg !== this.svg) {
        URL.revokeObjectURL(this.picture.src);
        this.picture.src = pictureOf((this.svg = svg));
      }
      this.label(puzzles, figures?.length === puzzles.length ? figures : null, size);
      await this.picture.decode();
      if (!signal.aborted) this.element.dataset.state = "ready";
    } catch (problem) {
      if (signal.aborted) return;
      this.element.dataset.state = "problem";
      setChildren(this.overlay, html("p", { class: "problem" }, sentence(problem.message)));
    }
  }

  label(puzzles, figures, { width, height }) {
    const focused = this.element.contains(document.activeElement) && [...this.element.querySelectorAll("button")].indexOf(document.activeElement);
    const [only] = puzzles.length === 1 ? puzzles : [];
    setChildren(this.overlay, puzzles.map((puzzle, i) => {
      const { X, Y, W, H } = figures?.[i] ?? { X: 0, Y: (i * height) / puzzles.length, W: width, H: height / puzzles.length };
      const area = html("div", { class: "maze", onclick: ({ target }) => target === area && play(puzzle) }, !only && tools(puzzle));
      Object.assign(area.style, { left: `${(100 * X) / width}%`, top: `${(100 * Y) / height}%`, width: `${(100 * W) / width}%`, height: `${(100 * H) / height}%` });
      return area;
    }));
    const about = [say("page", { n: this.index + 1 }), only && say("level", { n: only.level })];
    setChildren(this.caption, html("span", {}, about.filter(Boolean).join(" · ")), only && tools(only));
    if (focused !== false) this.element.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  remove() {
    this.nextSignal();
    URL.revokeObjectURL(this.picture.src);
    this.element.remove();
  }
}

const play = ({ code }) => (location.hash = `play/${code}`);

function tools(puzzle) {
  const reroll = () => {
    if (state.draft.rerolls.at(-1) !== puzzle.code) state.draft.rerolls.push(puzzle.code);
    changed();
  };
  const tool = (picture, key, act) => button(picture, say(key), act, { class: `button small ${key}`, "aria-label": `${say(key)}: ${say("maze", { n: puzzle.number })}` });
  return html("span", { class: "tools", "data-code": puzzle.code }, tool("shuffle", "reroll", reroll), tool("play", "play", () => play(puzzle)));
}

export class Pages {
  constructor(signal) {
    this.sheets = new Map();
    this.document = 0;
    this.tabs = html("div", { class: "chips documents", role: "group", "aria-label": say("documents") });
    this.grid = html("div", { class: "sheets" });
    this.element = html("div", {}, this.tabs, this.grid);
    const resizing = new ResizeObserver(() => requestAnimationFrame(() => this.arrange()));
    resizing.observe(this.grid);
    addEventListener("scroll", () => this.arrange(), { signal, passive: true });
    addEventListener("scrollend", save, { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.sheets.forEach((sheet) => sheet.remove());
      this.book = null;
    });
  }

  show(book, draft) {
    if (!book || book === this.book) return;
    const roles = ({ documents } = { documents: [] }) => documents.map(({ role }) => role || "pdf");
    if (roles(book).join() !== roles(this.book).join()) {
      this.document = 0;
      setChildren(this.tabs, book.documents.length > 1 && roles(book).map((role, index) => button(null, say(`file_${role}`), () => this.turnTo(index), { class: "chip" })));
    }
    Object.assign(this, { book, draft });
    this.turnTo(this.document);
  }

  get role() {
    return this.book?.documents[this.document].role || "pdf";
  }

  turnTo(document) {
    this.document = document;
    [...this.tabs.children].forEach((tab, index) => tab.setAttribute("aria-pressed", index === document));
    this.sheets.forEach((sheet) => sheet.expire());
    this.arrange();
  }

  reveal({ page }) {
    if (this.document !== 0) this.turnTo(0);
    if (this.grid.clientWidth === 0) return;
    const { columns, rowHeight } = this.measure();
    const [toolbars, row] = [150, Math.floor((page - 1) / columns)];
    scrollTo(0, row === 0 ? 0 : scrollY + this.grid.getBoundingClientRect().top + row * rowHeight - toolbars);
  }

  puzzlesOn(index) {
    return this.document === 0 ? this.book.puzzles.filter(({ page }) => page === index + 1) : [];
  }

  measure() {
    const size = this.book.documents[this.document];
    const [room, shape] = [this.grid.clientWidth, size.height / size.width];
    const columns = Math.min(Math.max(Math.floor(room / (shape > 1 ? 280 : 440)), 1), size.pages, 4);
    const width = Math.min((room - gap * (columns - 1)) / columns, 860 / shape);
    return { size, columns, width, height: width * shape, rowHeight: width * shape + captionHeight + gap / 2, left: (room + gap - columns * (width + gap)) / 2 };
  }

  arrange() {
    if (!this.book || this.grid.clientWidth === 0) return;
    const { size, columns, width, height, rowHeight, left } = this.measure();
    const isFirst = !this.grid.style.height;
    this.grid.style.height = `${Math.ceil(size.pages / columns) * rowHeight}px`;
    // After a game or a reload, the user is back at the page that they left.
    if (isFirst) scrollTo(0, state.scrolled);
    state.scrolled = scrollY;
    // The spare rows are also where the Tab key goes next.
    const top = -this.grid.getBoundingClientRect().top;
    const first = Math.max(Math.floor(top / rowHeight) - 1, 0) * columns;
    const end = Math.min((Math.max(Math.ceil((top + innerHeight) / rowHeight), 1) + 1) * columns, size.pages);
    for (const [index, sheet] of this.sheets) {
      if (index < first || index >= end) this.sheets.delete(index) && sheet.remove();
    }
    for (let index = first, before = null; index < end; index++) {
      let sheet = this.sheets.get(index);
      if (!sheet) {
        this.sheets.set(index, (sheet = new Sheet(index)));
        this.grid.insertBefore(sheet.element, before ? before.nextSibling : this.grid.firstChild);
      }
      before = sheet.element;
      Object.assign(before.style, { left: `${left + (index % columns) * (width + gap)}px`, top: `${Math.floor(index / columns) * rowHeight}px`, width: `${width}px` });
      before.firstChild.style.height = `${height}px`;
    }
    const inWindow = [...this.sheets.values()].filter(({ index }) => {
      const y = Math.floor(index / columns) * rowHeight - top;
      return y <= innerHeight && y + rowHeight >= 0;
    });
    this.load(inWindow);
    // The spare rows wait until the user has seen the others.
    if (inWindow.some((sheet) => sheet.state === "busy")) return;
    this.spareTimer ??= setTimeout(() => {
      this.spareTimer = null;
      if (this.book) this.load([...this.sheets.values()]);
    }, spareDelay);
  }

  load(sheets) {
    const size = this.book.documents[this.document];
    const loads = sheets.filter((sheet) => sheet.state === "stale").map((sheet) => sheet.load(this.draft, this.document, size, this.puzzlesOn(sheet.index)));
    if (loads.length > 0) Promise.all(loads).then(() => this.arrange());
  }
}
