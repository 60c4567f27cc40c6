// A control for any setting, built from its declaration.
import { upload } from "./api.js";
import { shown } from "./build.js";
import { button, filePicker, freshId, html, iconButton, revise, sentence, setChildren, toast } from "./dom.js";
import { attach } from "./files.js";
import { changed, state } from "./store.js";
import { say } from "./words.js";

// A Place is where values are kept: the whole book, which is section 0, or one of its sections.
export class Place {
  constructor(section = 0) {
    this.section = section;
  }

  get fields() {
    return this.section ? state.draft.sections[this.section - 1] : state.draft.settings;
  }

  own(name) {
    return this.fields[name];
  }

  // inherited returns what holds if the user gives nothing.
  inherited(name) {
    return this.own(name) || (this.section && name === "title") ? undefined : shown.book?.settled.settings[name];
  }

  values(name) {
    return this.own(name) ?? this.inherited(name) ?? [];
  }

  set(name, values) {
    if (values?.length) this.fields[name] = values;
    else delete this.fields[name];
    shown.lastEdit = { setting: name, section: this.section };
    changed();
  }
}

// synced gives an element a function that brings it up to date. syncAll calls them after every change.
export function synced(element, sync) {
  element.dataset.synced = "";
  element.sync = sync;
  return element;
}

export const syncAll = (root) => root.querySelectorAll("[data-synced]").forEach((element) => element.sync());

// problemSlot is where an error about one of some settings appears.
export const problemSlot = (names, section = 0) => html("p", { class: "problem", id: freshId(), role: "alert", "data-for": names, "data-section": section });

// isFixed reports whether a setting would call for other mazes than a reopened book has.
export const isFixed = (setting) => Boolean(state.draft.archive) && !["look", "page"].includes(setting.Scope);

function textInput(setting, place, { placeholder, ...attributes }) {
  const { Name, Choices } = setting;
  const isLong = !setting.Number && setting.Max > 500;
  const suggestions = Choices && !setting.List && html("datalist", { id: freshId() }, Choices.map(({ value, label }) => html("option", { value }, label)));
  const input = html(isLong ? "textarea" : "input", {
    ...attributes, dir: "auto", autocomplete: "off", list: suggestions?.id, inputmode: setting.Number && setting.Min >= 0 && "decimal",
    oninput: () => place.set(Name, input.value.trim() ? [input.value] : null),
  });
  synced(input, () => {
    if (document.activeElement !== input || !place.own(Name)) revise(input, { value: place.own(Name)?.join(", ") ?? "" });
    const example = /[a-z\d+]/.test(setting.Placeholder) ? say("such_as", { example: setting.Placeholder }) : "";
    revise(input, { placeholder: place.inherited(Name)?.join(", ") ?? placeholder?.() ?? example });
  });
  return [input, suggestions];
}

const options = (choices) => choices.map(({ value, label }) => html("option", { value }, label));

function menu({ Name, Choices }, place, attributes) {
  const usual = html("option", { value: "" });
  const select = html("select", { ...attributes, onchange: () => place.set(Name, select.value ? [select.value] : null) }, usual, options(Choices));
  return synced(select, () => {
    const inherited = Choices.find(({ value }) => value === place.inherited(Name)?.[0]);
    revise(usual, { textContent: inherited ? `${inherited.label} (${say("usual")})` : sentence(say("usual")) });
    revise(select, { value: place.own(Name)?.[0] ?? "" });
  });
}

// toggled returns a list with a value added or taken out. "none" stands alone.
export function toggled(values, value) {
  if (values.includes(value)) return values.filter((other) => other !== value);
  return value === "none" ? [value] : [...values.filter((other) => other !== "none"), value];
}

function chips({ Name, Choices }, place, attributes) {
  const hasNone = Choices.some(({ value }) => value === "none");
  return html("div", { class: "chips", role: "group", ...attributes }, Choices.map(({ value, label }) => {
    const chip = button(null, label, () => {
      const values = toggled(place.values(Name), value);
      place.set(Name, values.length === 0 && hasNone ? ["none"] : values);
    }, { class: "chip" });
    return synced(chip, () => chip.setAttribute("aria-pressed", place.values(Name).includes(value)));
  }));
}

// longList is for more choices than chips can show, and for values that are not among them.
function longList(setting, place, attributes) {
  const add = html("select", { "aria-label": `${setting.Label}: ${say("add")}` }, html("option", { value: "" }, say("add")), options(setting.Choices));
  add.addEventListener("change", () => {
    place.set(setting.Name, [...(place.own(setting.Name) ?? []), add.value]);
    add.value = "";
  });
  return html("div", { class: "pair" }, textInput(setting, place, attributes), add);
}

function checkbox({ Name }, place, attributes) {
  const input = html("input", { ...attributes, type: "checkbox", role: "switch", onchange: () => place.set(Name, [String(input.checked)]) });
  return synced(input, () => revise(input, { checked: place.values(Name)[0] === "true" }));
}

export function fileList(setting, place, attributes = {}, hidden = "") {
  const take = async (files) => {
    try {
      for (const file of files) attach(place.fields, setting, file.name, await upload(file));
    } catch (problem) {
      toast(sentence(problem.message));
    }
    changed();
  };
  const picker = filePicker(say("choose_file"), take, { multiple: setting.List, class: "button small" });
  const list = html("span", { class: "files" });
  synced(list, () => {
    const names = (place.own(setting.Name) ?? []).filter((name) => name !== hidden);
    setChildren(list, names.map((name) => html("span", { class: "file" }, html("span", {}, name),
      iconButton("close", say("remove", { name }), () => {
        place.set(setting.Name, names.filter((other) => other !== name));
        picker.firstChild.focus();
      }))));
  });
  return html("div", { class: "files", role: "group", "aria-label": setting.Label, ...attributes }, picker, list);
}

function inputFor(setting) {
  const mostChips = 14;
  if (setting.Path) return fileList;
  if (setting.Switch) return checkbox;
  if (!setting.Choices) return textInput;
  if (setting.List) return setting.Choices.length > mostChips ? longList : chips;
  // A placeholder that is an example means that other values will do too.
  return /[a-z]/.test(setting.Placeholder) ? textInput : menu;
}

// control returns a setting's label, input, help and place for errors.
export function control(setting, place, { help = setting.Help, placeholder } = {}) {
  const [id, labelId, helpId] = [freshId(), freshId(), freshId()];
  const problem = problemSlot(setting.Name, place.section);
  const reset = iconButton("undo", say("reset", { name: setting.Label }), () => {
    place.set(setting.Name, null);
    field.querySelector("input:not([hidden]), select, textarea, .chip")?.focus();
  });
  const attributes = { id, name: setting.Name, placeholder, "aria-labelledby": labelId, "aria-describedby": `${helpId} ${problem.id}` };
  const field = html("fieldset", { class: setting.Switch ? "field switch" : "field", "data-setting": setting.Name, disabled: isFixed(setting) },
    html("div", { class: "caption" }, html("label", { for: id, id: labelId }, setting.Label), reset),
    inputFor(setting)(setting, place, attributes),
    html("p", { class: "help", id: helpId }, help),
    problem);
  return synced(field, () => revise(reset, { hidden: setting.Path || !place.own(setting.Name) }));
}

// fold returns a part that opens and closes, and remembers which.
export function fold(key, summary, contents, attributes = {}) {
  const details = html("details", { class: "fold", "data-fold": key, open: Boolean(state.opened[key]), ...attributes }, html("summary", {}, summary), contents);
  details.addEventListener("toggle", () => {
    state.opened[key] = details.open;
    changed("fold");
  });
  return details;
}
