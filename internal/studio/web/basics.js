// The few plain controls that come first.
import { chooseLevels, chosenKinds, chosenLevels, mazesEach, toggleKind } from "./choices.js";
import { classPanel } from "./class.js";
import { control, fold, isFixed, Place, problemSlot, synced } from "./controls.js";
import { html, iconButton, revise } from "./dom.js";
import { state } from "./store.js";
import { catalogue, labelOf, say, settingNamed } from "./words.js";

const whole = new Place();

// inBasics names the settings that have no second control under "more".
export const inBasics = ["template", "level", "count", "kind", "title", "roster", "shape", "shape-text", "shape-image"];

function question(name, heading, blamed, ...contents) {
  return html("fieldset", { class: "field question", "data-setting": name, disabled: isFixed(settingNamed(name)) },
    html("legend", {}, heading), contents, problemSlot(blamed));
}

function pressable(element, isPressed) {
  return synced(element, () => element.setAttribute("aria-pressed", isPressed()));
}

const ageOf = ({ age }) => (age >= 16 ? say("adults") : say("from_age", { n: age }));

function who() {
  const bands = [...new Set(catalogue.levels.map(({ name }) => name))].map((name) => catalogue.levels.filter((level) => level.name === name));
  const band = (levels) => {
    const [low, high] = [levels[0].number, levels.at(-1).number];
    const chip = html("button", { type: "button", "data-level": low, onclick: () => chooseLevels(low, high) },
      html("strong", {}, levels[0].name), html("small", {}, ageOf(levels[0])));
    return pressable(chip, () => chosenLevels()[0] <= high && chosenLevels()[1] >= low);
  };
  const end = (index, label) => {
    const select = html("select", {}, catalogue.levels.map((level) => html("option", { value: level.number }, `${level.number} · ${ageOf(level)}`)));
    select.addEventListener("change", () => {
      const [chosen, [low, high]] = [Number(select.value), chosenLevels()];
      if (index === 0) chooseLevels(chosen, Math.max(chosen, high));
      else chooseLevels(Math.min(low || chosen, chosen), chosen);
    });
    return html("label", {}, html("span", {}, label), synced(select, () => revise(select, { value: chosenLevels()[index] || "" })));
  };
  return question("level", say("who"), "level",
    html("div", { class: "segments" }, bands.map(band)),
    html("div", { class: "range" }, end(0, say("from_level")), end(1, say("to_level"))));
}

function howMany() {
  const heading = html("span");
  const set = (text) => {
    delete whole.fields.pages;
    whole.set("count", text ? [text] : null);
  };
  const input = html("input", { name: "count", inputmode: "numeric", autocomplete: "off", "aria-label": settingNamed("count").Label, oninput: () => set(input.value.trim()) });
  const step = (by) => () => set(`${Math.max((parseInt(input.value, 10) || 0) + by, 1)}`);
  synced(input, () => {
    if (document.activeElement !== input) revise(input, { value: whole.own("count")?.[0] ?? mazesEach() });
    revise(heading, { textContent: say(whole.own("roster") ? "how_many_each" : "how_many") });
  });
  return question("count", heading, "count", html("div", { class: "stepper" }, iconButton("less", say("fewer"), step(-1)), input, iconButton("add", say("one_more"), step(1))));
}

export const kindTile = ({ value, label }, onclick) =>
  html("button", { type: "button", class: "tile", "data-kind": value, onclick },
    html("img", { src: `thumbnails/${value}.svg`, alt: "", loading: "lazy" }), html("span", {}, label));

function kinds() {
  const tile = (choice) => pressable(kindTile(choice, () => toggleKind(choice.value)), () => chosenKinds().includes(choice.value));
  // The settings of a kind appear once it is chosen.
  const own = (setting) => {
    const holder = html("div", {}, control(setting, whole));
    return synced(holder, () => revise(holder, { hidden: !chosenKinds().includes(setting.Kind) && !whole.own(setting.Name) }));
  };
  return [
    question("kind", say("which_kinds"), "kind", html("div", { class: "tiles" }, settingNamed("kind").Choices.map(tile))),
    catalogue.settings.filter((setting) => setting.Kind).map(own),
  ];
}

function paper() {
  const choices = settingNamed("paper").Choices;
  const select = html("select", { name: "paper", "aria-label": say("paper"), onchange: () => whole.set("paper", [select.value]) });
  synced(select, () => {
    const current = whole.values("paper")[0] ?? select.value;
    const values = [...new Set([...choices.map(({ value }) => value), current].filter(Boolean))];
    if (values.join() !== [...select.options].map(({ value }) => value).join()) {
      select.replaceChildren(...values.map((value) => html("option", { value }, labelOf("paper", value))));
    }
    revise(select, { value: current });
  });
  return question("paper", say("paper"), "paper", select);
}

function shapes() {
  const controls = inBasics.map(settingNamed).filter(({ Group }) => Group === "Shapes").map((setting) => control(setting, whole));
  return fold("shape-image", say("shape_heading"), controls);
}

export function basics() {
  const usualTitle = () => catalogue.labels[`title_${whole.values("template")[0]}`] ?? catalogue.labels.title;
  const title = control(settingNamed("title"), whole, { help: "", placeholder: usualTitle });
  if (state.draft.archive) return [paper(), title];
  const forClass = whole.own("template")?.[0] === catalogue.classTemplate || Boolean(whole.own("roster"));
  return [forClass && classPanel(), who(), html("div", { class: "two" }, howMany(), paper()), kinds(), title, !forClass && classPanel(), shapes()];
}
