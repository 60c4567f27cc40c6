// The first view: a card for each template.
import { button, filePicker, html, icon } from "./dom.js";
import { openFiles, replaceDraft } from "./files.js";
import { emptyDraft, forgetEverything, state } from "./store.js";
import { catalogue, say, settingNamed } from "./words.js";

export const thumbnail = (template, side) =>
  html("img", { class: side, src: `thumbnails/${catalogue.language}/${template}-${side}.svg`, alt: "", loading: "lazy", onload: (event) => event.target.classList.add("loaded") });

function begin(template) {
  const draft = emptyDraft();
  // The class is the user's own, whichever template they try.
  if (state.draft && !state.draft.archive) {
    draft.files = state.draft.files;
    for (const { Name, Group, Scope } of catalogue.settings) {
      if (Group === "Class" && Scope === "run" && state.draft.settings[Name]) draft.settings[Name] = state.draft.settings[Name];
    }
  }
  draft.settings.template = [template];
  replaceDraft(draft, { opened: { roster: template === catalogue.classTemplate || "roster" in draft.settings } });
}

const card = ({ value, label, about }) =>
  html("li", {}, html("button", { type: "button", class: "card", "data-template": value, onclick: () => begin(value) },
    html("span", { class: "pile" }, thumbnail(value, "front"), thumbnail(value, "inside")),
    html("strong", {}, label),
    html("span", { class: "about" }, about)));

export function startView() {
  return html("div", { class: "start" },
    html("h1", {}, say("start_heading")),
    html("p", { class: "lead" }, say("start_lead")),
    state.draft && html("a", { class: "button", href: "#make" }, html("span", {}, say("carry_on")), icon("next")),
    html("ul", { class: "cards" }, settingNamed("template").Choices.map(card),
      html("li", { class: "reopen" }, filePicker(say("open"), openFiles, { multiple: true, class: "button small" }), html("p", { class: "help" }, say("drop_what")))),
    html("footer", {},
      html("p", {}, icon("lock"), say("private")),
      (state.draft || state.game) && button(null, say("forget"), () => confirm(say("forget_sure")) && forgetEverything(), { class: "link" })));
}
