// The masthead, the choice of view, and files dropped anywhere on the page.
import { filePicker, html, setChildren } from "./dom.js";
import { openFiles } from "./files.js";
import { makeView } from "./make.js";
import { playView } from "./play.js";
import { startView } from "./start.js";
import { dropUnusedFiles, events, save, state } from "./store.js";
import { catalogue, loadCatalogue, say } from "./words.js";

const view = document.getElementById("view");
const veil = document.getElementById("drop-veil");
let leaving;

function show() {
  let [name, code = ""] = location.hash.slice(1).split("/");
  if (!["play", "start"].includes(name)) name = state.draft ? "make" : "start";
  // A view's listeners and requests all end with this signal.
  leaving?.abort();
  leaving = new AbortController();
  document.body.dataset.view = name;
  showMasthead(name);
  setChildren(view, { start: startView, make: makeView, play: playView }[name](leaving.signal, code));
}

function showMasthead(current) {
  const tab = (name, isCurrent) => html("a", { href: `#${name}`, "aria-current": isCurrent && "page" }, say(name));
  const languages = html("select", { id: "language", "aria-label": say("language"), onchange: () => speak(languages.value) },
    catalogue.languages.map(({ value, label }) => html("option", { value, lang: value, selected: value === catalogue.language }, label)));
  setChildren(document.getElementById("masthead"),
    html("a", { class: "brand", href: "#start", "aria-label": "mazebook" }, html("img", { src: "icon.svg", alt: "" }), html("span", {}, "mazebook")),
    html("nav", {}, tab("make", current !== "play"), tab("play", current === "play")),
    filePicker(say("open"), openFiles, { multiple: true, id: "open", class: "button quiet", "aria-label": say("open") }),
    languages);
  setChildren(veil, html("p", {}, html("strong", {}, say("drop_here")), say("drop_what")));
}

async function speak(language) {
  state.language = language;
  save();
  await loadCatalogue(language);
  show();
  document.getElementById("language").focus();
}

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  veil.hidden = false;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) veil.hidden = true;
});
addEventListener("drop", (event) => {
  veil.hidden = true;
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});

addEventListener("hashchange", () => {
  scrollTo(0, 0);
  view.focus({ preventScroll: true });
  show();
});
events.addEventListener("whole", () => {
  if (location.hash === "#make") show();
  else location.hash = "make";
});

// The first view does not wait for the browser's database, which can be slow to open.
dropUnusedFiles();
await loadCatalogue(state.language || navigator.language.split("-")[0]);
show();
