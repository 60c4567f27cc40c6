// Every other setting, with the sections and the printed words.
import { inBasics } from "./basics.js";
import { shown } from "./build.js";
import { control, fold, isFixed, Place, problemSlot, syncAll, synced } from "./controls.js";
import { button, freshId, html, iconButton, revise, setChildren } from "./dom.js";
import { changed, state } from "./store.js";
import { catalogue, say, settingNamed } from "./words.js";

const whole = new Place();

// counted returns a heading with the number of its settings that the user has changed.
function counted(heading, count) {
  const badge = html("span", { class: "badge" });
  return [heading, synced(badge, () => revise(badge, { textContent: count() || "" }))];
}

function groups(settings, place) {
  return catalogue.groups.map(({ value, label }) => {
    const members = settings.filter(({ Group }) => Group === value);
    const heading = counted(label, () => members.filter(({ Name }) => place.own(Name)).length);
    return members.length > 0 && fold(`${place.section} ${value}`, heading, members.map((setting) => control(setting, place)));
  });
}

// editable returns a part that is drawn again after each edit, with the focus on the element that the edit names.
function editable(draw) {
  const box = html("div");
  const edit = (change) => () => {
    const focus = change();
    setChildren(box, draw(edit));
    changed();
    syncAll(box);
    (box.querySelector(focus) ?? box.querySelector("button, select")).focus();
  };
  setChildren(box, draw(edit));
  return box;
}

function section(number, edit) {
  const { sections } = state.draft;
  const place = new Place(number);
  const move = (by) => edit(() => {
    sections.splice(number - 1 + by, 0, ...sections.splice(number - 1, 1));
    return `[data-number="${number + by}"] summary`;
  });
  const name = say("section", { n: number });
  return html("div", { class: "section", role: "group", "aria-label": name, "data-number": number },
    html("div", { class: "caption" }, html("strong", {}, name),
      iconButton("up", say("move_up"), move(-1), { disabled: number === 1 }),
      iconButton("down", say("move_down"), move(1), { disabled: number === sections.length }),
      iconButton("close", say("remove", { name }), edit(() => sections.splice(number - 1, 1) && "#add-section"))),
    control(settingNamed("title"), place, { help: "" }),
    groups(catalogue.settings.filter(({ InSection }) => InSection), place));
}

function sections(edit) {
  const { draft } = state;
  const ofTemplate = () => (draft.sections.length === 0 && shown.book?.settled.sections) || [];
  const add = edit(() => {
    const copies = structuredClone(ofTemplate());
    // The first section takes over the mazes that the book has so far.
    const count = draft.sections.length === 0 && whole.inherited("count");
    draft.sections.push(...(copies.length ? copies : [count ? { count } : {}]));
    return `[data-number="${copies.length ? 1 : draft.sections.length}"] input`;
  });
  const adding = button("add", "", add, { id: "add-section", class: "button small" });
  synced(adding, () => revise(adding.lastChild, { textContent: say(ofTemplate().length ? "edit_sections" : "add_section") }));
  return [html("p", { class: "help" }, say("sections_help")), draft.sections.map((_, index) => section(index + 1, edit)), adding];
}

function printedWords(edit) {
  const { labels } = state.draft;
  const row = (key) => {
    const input = html("input", { id: freshId(), dir: "auto", "data-label": key, value: labels[key] });
    input.addEventListener("input", () => {
      labels[key] = input.value;
      changed();
    });
    const name = catalogue.labels[key] ?? key;
    return html("div", { class: "field" },
      html("div", { class: "caption" }, html("label", { for: input.id }, name), iconButton("close", say("remove", { name }), edit(() => delete labels[key] && "select"))),
      input);
  };
  const choose = html("select", { "aria-label": say("reword") }, html("option", { value: "" }, say("reword")),
    Object.entries(catalogue.labels).filter(([key]) => !(key in labels)).map(([value, text]) => html("option", { value }, text)));
  const add = edit(() => {
    if (choose.value) labels[choose.value] = catalogue.labels[choose.value];
    return `[data-label="${choose.value}"]`;
  });
  return [Object.keys(labels).map(row), html("div", { class: "pair" }, choose, iconButton("add", say("add"), add)), problemSlot("labels")];
}

export function more() {
  const reopened = Boolean(state.draft.archive);
  const rest = catalogue.settings.filter((setting) => !inBasics.includes(setting.Name) && !setting.Kind && !isFixed(setting));
  return fold("more", say("more"), [
    groups(rest, whole),
    !reopened && fold("sections", counted(say("sections"), () => state.draft.sections.length), editable(sections)),
    fold("labels", counted(say("printed_words"), () => Object.keys(state.draft.labels).length), editable(printedWords)),
  ], { id: "more" });
}
