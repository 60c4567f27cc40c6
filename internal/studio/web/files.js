// What becomes of the files that the user drops or chooses.
import { ask, upload } from "./api.js";
import { shown } from "./build.js";
import { button, sentence, toast } from "./dom.js";
import { changed, emptyDraft, freshSeed, state } from "./store.js";
import { catalogue, say, settingNamed } from "./words.js";

// replaceDraft starts on another book, and offers the way back.
export function replaceDraft(draft, others = {}) {
  const before = structuredClone(state);
  Object.assign(state, { draft, archiveName: "", seed: freshSeed(), scrolled: 0 }, others);
  changed("whole");
  const hadWork = before.draft && (before.draft.archive || before.draft.rerolls.length || Object.keys(before.draft.settings).length > 1);
  if (!hadWork) return;
  toast(say("replaced"), button("undo", say("undo"), () => {
    Object.assign(state, before);
    changed("whole");
  }));
}

// attach makes a file the value of a setting, or one more of its values.
export function attach(fields, setting, name, id) {
  state.draft.files = { ...state.draft.files, [name]: id };
  fields[setting.Name] = setting.List ? [...new Set([...(fields[setting.Name] ?? []), name])] : [name];
  shown.lastEdit = null;
  // A picture takes the place of any other outline.
  if (setting.Name === "shape-image") for (const rival of ["shape", "shape-text"]) delete fields[rival];
  if (setting.Name === "roster" && fields === state.draft.settings && name !== pastedName) state.pasted = "";
}

export const pastedName = "pasted-class.txt";

export async function openFiles(files) {
  // A recipe goes first, since it may name the others.
  const isRecipe = (file) => file.name.toLowerCase().endsWith(".toml");
  for (const file of [...files.filter(isRecipe), ...files.filter((file) => !isRecipe(file))]) {
    try {
      await openFile(file.name, await upload(file));
    } catch (problem) {
      toast(sentence(problem.message));
    }
  }
}

function isNamed(name) {
  const paths = catalogue.settings.filter((setting) => setting.Path);
  return [state.draft.settings, ...state.draft.sections].some((fields) => paths.some((setting) => fields[setting.Name]?.includes(name)));
}

async function openFile(name, id) {
  if (state.draft && isNamed(name)) {
    state.draft.files = { ...state.draft.files, [name]: id };
    return changed("whole");
  }
  const { recipe, archive, setting } = await ask("open", { name, id });
  if (recipe) return replaceDraft({ ...emptyDraft(), ...recipe }, { pasted: "" });
  if (archive) return replaceDraft({ ...emptyDraft(), archive: id }, { archiveName: name, pasted: "" });
  // A reopened book keeps its mazes and pupils, so a class or a shape starts a new one.
  if (!state.draft || (state.draft.archive && settingNamed(setting).Scope !== "page")) {
    const template = setting === "roster" ? catalogue.classTemplate : settingNamed("template").Choices[0].value;
    replaceDraft({ ...emptyDraft(), settings: { template: [template] } });
  }
  attach(state.draft.settings, settingNamed(setting), name, id);
  state.opened[setting] = true;
  shown.dropped = setting;
  changed("whole");
}
