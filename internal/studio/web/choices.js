// What the plain choices of level and kind do to the draft, so that they also suit a book in sections.
import { shown } from "./build.js";
import { Place, toggled } from "./controls.js";
import { state } from "./store.js";
import { catalogue, settingNamed } from "./words.js";

const whole = new Place();

// presentSections returns a copy of the user's sections, or else of the template's.
const presentSections = () => structuredClone(state.draft.sections.length ? state.draft.sections : (shown.book?.settled.sections ?? []));
const kindsOf = (section) => section.kind ?? whole.own("kind") ?? whole.inherited("kind") ?? [settingNamed("kind").Choices[0].value];

function clearEverywhere(...names) {
  for (const fields of [whole.fields, ...state.draft.sections]) for (const name of names) delete fields[name];
}

export function chosenLevels() {
  const given = whole.own("level")?.[0].split("-").map(Number);
  const levels = given?.every(Boolean) ? given : (shown.book?.puzzles.map(({ level }) => level) ?? []);
  return levels.length ? [Math.min(...levels), Math.max(...levels)] : [0, 0];
}

const asRange = (levels) => [[...new Set(levels)].join("-")];

// nearestLevels returns the levels nearest to a range that all of some kinds have.
const nearestLevels = (range, kinds) =>
  kinds.map((kind) => catalogue.kindLevels[kind]).reduce((levels, [lowest, highest]) => levels.map((level) => Math.min(Math.max(level, lowest), highest)), range);

export function chooseLevels(...range) {
  clearEverywhere("level", "age");
  const sections = presentSections();
  for (const section of sections) {
    delete section.age;
    section.level = asRange(nearestLevels(range, kindsOf(section)));
    if (section.level[0] === asRange(range)[0]) delete section.level;
  }
  if (sections.some(({ level }) => level)) state.draft.sections = sections;
  whole.set("level", asRange(range));
}

export function chosenKinds() {
  const sections = presentSections();
  return [...new Set((sections.length ? sections : [{}]).flatMap(kindsOf))];
}

// toggleKind adds or removes a kind. Where each section has its own kinds, that adds or removes sections.
export function toggleKind(kind) {
  const kinds = toggled(chosenKinds(), kind);
  if (kinds.length === 0) return;
  if (!kinds.includes(kind)) clearEverywhere(...catalogue.settings.filter(({ Kind }) => Kind === kind).map(({ Name }) => Name));
  const sections = presentSections();
  if (sections.every((section) => kindsOf(section).join() === kindsOf(sections[0]).join())) {
    clearEverywhere("kind");
    return whole.set("kind", kinds);
  }
  const others = sections.map((section) => ({ ...section, kind: kindsOf(section).filter((other) => other !== kind) }));
  state.draft.sections = others.filter((section) => section.kind.length > 0);
  if (kinds.includes(kind)) state.draft.sections.push({ kind: [kind], level: asRange(nearestLevels(chosenLevels(), [kind])), count: sections[0].count });
  whole.set("kind", null);
}

// dropSections keeps the size of the book, in one section that asks for nothing of its own.
export function dropSections() {
  state.draft.sections = [{}];
  whole.set("count", whole.own("count") ?? [`${mazesEach()}`]);
}

// mazesEach counts the mazes of the book, or of one pupil.
export const mazesEach = () => shown.book?.puzzles.filter(({ packet }) => packet === shown.book.puzzles[0].packet).length ?? "";
