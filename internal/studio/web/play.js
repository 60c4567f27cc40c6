// The view in which a maze is chosen, by its code or at random, and then played.
import { ask } from "./api.js";
import { kindTile } from "./basics.js";
import { shown } from "./build.js";
import { html, icon, sentence, setChildren, toast } from "./dom.js";
import { Game } from "./game.js";
import { currentDraft, emptyDraft, freshSeed, save, state } from "./store.js";
import { catalogue, say, settingNamed } from "./words.js";

// playAny makes a book of one maze, shaped like the screen, and plays that.
async function playAny(kind, age, signal) {
  const page = { paper: ["a3"], landscape: [String(innerWidth > 1.5 * innerHeight)] };
  const draft = { ...emptyDraft(), settings: { template: ["plain"], count: ["1"], kind: [kind], age: [String(age)], seed: [freshSeed()], ...page } };
  try {
    location.hash = `play/${(await ask("book", draft, signal)).puzzles[0].code}`;
  } catch (problem) {
    if (!signal.aborted) toast(sentence(problem.message));
  }
}

function chooser(signal, typed = "", problem = "") {
  const code = html("input", {
    id: "code", value: typed, required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false",
    "aria-describedby": "code-help code-problem", "aria-invalid": String(Boolean(problem)),
  });
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = `play/${encodeURIComponent(code.value.trim())}`;
  };
  // An age, unlike a level, bends to what each kind has.
  const ages = catalogue.levels.filter((level, i) => level.age !== catalogue.levels[i - 1]?.age);
  const age = html("select", { id: "age" }, ages.map((level) =>
    html("option", { value: level.age, selected: level.age === (state.playAge ?? 7) }, `${say("level", { n: level.number })} · ${level.name}`)));
  age.addEventListener("change", () => {
    state.playAge = Number(age.value);
    save();
  });
  return html("div", { class: "chooser" },
    html("h1", {}, say("play_heading")),
    html("form", { onsubmit },
      html("label", { for: "code" }, say("type_code")),
      html("div", { class: "pair" }, code, html("button", { class: "button primary" }, icon("play"), html("span", {}, say("play")))),
      html("p", { class: "help", id: "code-help" }, say("code_help")),
      html("p", { class: "problem", id: "code-problem", role: "alert" }, problem)),
    html("div", { class: "any" }, html("h2", {}, html("label", { for: "age" }, say("or_any"))), age),
    html("div", { class: "tiles" }, settingNamed("kind").Choices.map((choice) => kindTile(choice, () => playAny(choice.value, age.value, signal)))));
}

async function start(view, code, signal) {
  const request = { code, lang: catalogue.language, draft: shown.draft ?? currentDraft() };
  try {
    const board = await ask("play", request, signal);
    const codes = shown.book?.puzzles.map((puzzle) => puzzle.code) ?? [];
    const playNext = () => {
      const next = codes.includes(board.code) && codes[codes.indexOf(board.code) + 1];
      if (next) location.hash = `play/${next}`;
      else playAny(board.kind, catalogue.levels[board.level - 1].age, signal);
    };
    const game = new Game(board, request, { playNext, isFromBook: codes.includes(board.code) }, signal);
    setChildren(view, game.element);
    game.update();
    game.surface.element.focus();
  } catch (problem) {
    if (signal.aborted) return;
    setChildren(view, chooser(signal, code, sentence(problem.message)));
    view.querySelector("input").focus();
  }
}

export function playView(signal, code) {
  if (!code) return chooser(signal);
  const view = html("div", {}, html("p", { class: "waiting", role: "status" }, say("making")));
  start(view, new URLSearchParams(`code=${code}`).get("code"), signal);
  return view;
}
