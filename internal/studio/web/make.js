// The view in which a book is made: controls on one side, its pages on the other.
import { basics } from "./basics.js";
import { build, shown } from "./build.js";
import { dropSections } from "./choices.js";
import { syncAll, synced } from "./controls.js";
import { curve } from "./curve.js";
import { button, html, icon, sentence, setChildren, toast } from "./dom.js";
import { downloads } from "./downloads.js";
import { replaceDraft } from "./files.js";
import { more } from "./more.js";
import { Pages } from "./pages.js";
import { thumbnail } from "./start.js";
import { changed, currentDraft, emptyDraft, events, freshSeed, state } from "./store.js";
import { labelOf, say } from "./words.js";

function origin() {
  if (state.draft.archive) {
    const anew = () => {
      const { settings: { seed, ...settings }, ...rest } = shown.book.settled;
      replaceDraft({ ...emptyDraft(), ...rest, settings });
    };
    return html("div", { class: "reopened" },
      html("h1", {}, state.archiveName), html("p", { class: "help" }, say("reopened")),
      button("shuffle", say("anew"), () => shown.book && anew(), { class: "button small" }));
  }
  const [picture, name] = [html("span"), html("h1")];
  let template;
  return synced(html("a", { class: "origin", href: "#start" }, picture, html("div", {}, name, html("span", {}, icon("back"), say("change_template")))), () => {
    if (template === (template = (state.draft.settings.template ?? shown.book?.settled.settings.template)?.[0])) return;
    name.textContent = labelOf("template", template);
    setChildren(picture, thumbnail(template, "front"));
  });
}

function newMazes() {
  delete state.draft.settings.seed;
  state.seed = freshSeed();
  state.draft.rerolls = [];
  changed();
}

// showProblem puts the message beside the control to blame, and returns that place.
function showProblem(panel, { message, setting, section = 0, isFromSection } = {}) {
  const slots = [...panel.querySelectorAll(".problem[data-for]")];
  const slotIn = (number) => slots.find(({ dataset }) => dataset.for === setting && Number(dataset.section) === number);
  // A section's value may be one that it inherits.
  const inherits = state.draft.settings[setting] && !state.draft.sections[section - 1]?.[setting];
  const slot = (!inherits && slotIn(section)) || slotIn(0);
  for (const each of slots) {
    const text = each === slot ? sentence(message) : "";
    if ((each.firstChild?.textContent ?? "") === text) continue;
    // The user may never have seen the section that stands in the way of their choice.
    const wayOut = text && isFromSection && each.dataset.section === "0" && !state.draft.archive;
    setChildren(each, text, wayOut && button(null, say("drop_sections"), dropSections, { id: "drop-sections", class: "button small" }));
    each.parentElement.querySelector("input:not([hidden]), select, textarea")?.setAttribute("aria-invalid", each === slot);
  }
  unfold(slot);
  return slot;
}

function unfold(element) {
  for (let parent = element; parent; parent = parent.parentElement) {
    parent.hidden = false;
    if (parent.matches("details")) parent.open = true;
  }
}

// pointOut shows where a dropped file went, and the first maze that it bears on.
function pointOut(field, pages) {
  unfold(field);
  field.scrollIntoView({ block: "nearest" });
  if (shown.book) pages.reveal(shown.book.puzzles[0]);
}

function facts({ puzzles, documents }) {
  const levels = puzzles.map(({ level }) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const pupils = new Set(puzzles.map(({ packet }) => packet).filter(Boolean)).size;
  return [
    html("strong", {}, say("mazes", { n: puzzles.length })),
    html("span", {}, pupils > 0 && `${say("pupils", { n: pupils })} · `, say("pages", { n: documents[0].pages }),
      html("span", { class: "levels" }, " · ", low === high ? say("level", { n: low }) : say("levels", { low, high }))),
  ];
}

// sides lets a narrow screen show either the controls or the pages.
function sides(showSide) {
  const side = (name) => button(null, say(name), () => showSide(name), { class: "chip", "data-side": name });
  return html("div", { class: "sides" }, side("settings"), side("preview"));
}

export function makeView(signal) {
  // The last book's pages would mislead while another's are being made.
  if (JSON.stringify(shown.draft) !== JSON.stringify(currentDraft())) Object.assign(shown, { book: null, draft: null, problem: null, lastEdit: null });
  const pages = new Pages(signal);
  const chart = curve((puzzle) => pages.reveal(puzzle), signal);
  const [summary, notes, banner] = [html("p", { id: "facts", role: "status" }, say("making")), html("ul", { class: "notes", lang: "en" }), html("div", { class: "banner", hidden: true })];
  const skip = button("next", say("skip"), () => view.querySelector("#download").focus(), { class: "button skip" });
  const panel = html("section", { class: "panel", "aria-label": say("settings") }, skip, origin(), basics(), more());
  const showSide = (name) => {
    view.dataset.side = name;
    view.querySelectorAll(".sides button").forEach((side) => side.setAttribute("aria-pressed", side.dataset.side === name));
    scrollTo(0, 0);
  };
  const view = html("div", { class: "make" }, sides(showSide), panel,
    html("section", { class: "desk", "aria-label": say("preview") },
      html("div", { class: "toolbar" }, summary,
        !state.draft.archive && button("shuffle", say("new_mazes"), newMazes, { id: "shuffle", class: "button quiet", "aria-label": say("new_mazes") }),
        downloads(() => pages.role, signal)),
      banner, html("div", { class: "overview" }, chart, notes), pages.element));

  const update = () => {
    const { book, problem } = shown;
    if (problem?.passing) {
      toast(sentence(problem.message));
      shown.problem = null;
    }
    // The pages are asked for first, so that the handler draws them while the controls catch up.
    pages.show(book, shown.draft);
    syncAll(view);
    const slot = showProblem(panel, shown.problem ?? undefined);
    const goThere = () => {
      showSide("settings");
      slot.scrollIntoView({ block: "center" });
      slot.parentElement.querySelector("input:not([hidden]), select, textarea, button:not([hidden])")?.focus();
    };
    banner.hidden = !shown.problem;
    setChildren(banner, shown.problem && [html("p", { role: !slot && "alert" }, sentence(problem.message)), slot && button(null, say("show_me"), goThere, { class: "button small" })]);
    view.dataset.state = shown.problem ? "problem" : "ready";
    setChildren(summary, book && facts(book));
    setChildren(notes, book?.notes.map((note) => html("li", {}, note)));
    if (shown.dropped) pointOut(panel.querySelector(`[data-setting="${shown.dropped}"]`), pages);
    shown.dropped = null;
  };
  const rebuild = () => {
    build();
    syncAll(panel);
    view.dataset.state = "busy";
  };
  events.addEventListener("draft", rebuild, { signal });
  events.addEventListener("book", update, { signal });
  showSide(state.opened.roster && !state.draft.settings.roster ? "settings" : "preview");
  rebuild();
  return view;
}
