// The class list: pasted or dropped, and shown as it is understood.
import { ask, latestOnly, upload } from "./api.js";
import { fileList, fold, Place, problemSlot, synced } from "./controls.js";
import { html, sentence, setChildren, toast } from "./dom.js";
import { attach, pastedName } from "./files.js";
import { changed, dropUnusedFiles, emptyDraft, save, state } from "./store.js";
import { catalogue, say, settingNamed, withoutFlags } from "./words.js";

const whole = new Place();
const nextSignal = latestOnly();

async function usePasted() {
  const text = state.pasted;
  if (!text.trim()) {
    delete whole.fields.roster;
    changed();
    return dropUnusedFiles();
  }
  try {
    const id = await upload(new Blob([text]));
    if (text !== state.pasted) return;
    attach(whole.fields, settingNamed("roster"), pastedName, id);
    changed();
  } catch (problem) {
    toast(sentence(problem.message));
  }
}

// classDraft returns only what bears on reading the list, so that a mistake elsewhere cannot hide the names.
function classDraft() {
  const names = catalogue.settings.filter(({ Group, Scope, Name }) => Group === "Class" && Scope === "run" && whole.own(Name)).map(({ Name }) => Name);
  return { ...emptyDraft(), settings: Object.fromEntries(names.map((name) => [name, whole.own(name)])), files: state.draft.files };
}

function understood(count) {
  const box = html("div", { id: "pupils" });
  let asked;
  return synced(box, async () => {
    const draft = classDraft();
    if (asked === (asked = JSON.stringify(draft))) return;
    const signal = nextSignal();
    const list = draft.settings.roster && (await ask("class", draft, signal).catch((problem) => ({ problem })));
    if (signal.aborted) return;
    count.textContent = list?.Pupils ? say("pupils", { n: list.Pupils.length }) : "";
    // The build shows a problem at the setting that mends it, which may be far from the list.
    if (list?.problem) return setChildren(box, list.problem.setting !== "roster" && html("p", { class: "problem" }, sentence(list.problem.message)));
    setChildren(box, list && [
      html("ul", { class: "pupils", tabindex: 0, "aria-label": say("understood") }, list.Pupils.map(({ Name, Level }) =>
        html("li", {}, html("bdi", {}, Name), Level && html("small", { title: settingNamed("level").Label }, Level)))),
      html("p", { class: "help", lang: "en" }, withoutFlags(list.Summary)),
    ]);
  });
}

export function classPanel() {
  const problem = problemSlot("roster");
  const names = html("textarea", { id: "names", rows: 4, spellcheck: "false", placeholder: say("names_example"), "aria-describedby": problem.id });
  let pause;
  names.addEventListener("input", () => {
    state.pasted = names.value;
    save();
    clearTimeout(pause);
    pause = setTimeout(usePasted, 120);
  });
  if (state.pasted.trim() && !whole.own("roster")) usePasted();
  const count = html("span", { class: "badge" });
  return fold("roster", [say("class_heading"), count],
    html("div", { class: "field", "data-setting": "roster" },
      html("label", { for: "names", class: "help" }, say("paste_names")),
      synced(names, () => names.value !== state.pasted && (names.value = state.pasted)),
      fileList(settingNamed("roster"), whole, {}, pastedName),
      problem,
      understood(count)));
}
