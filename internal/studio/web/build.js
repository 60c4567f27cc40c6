// Keeps the book in step with the draft.
import { ask, latestOnly } from "./api.js";
import { announce, currentDraft, save, state } from "./store.js";

// shown is the last book that could be made, the draft that made it, and any problem with the present draft.
// lastEdit is the control that was changed last, and dropped names the setting of a file that has yet to be pointed out.
export const shown = { book: null, draft: null, problem: null, lastEdit: null, dropped: null };

const nextSignal = latestOnly();
let latest;

export function build() {
  latest = buildDraft(currentDraft(), nextSignal());
  return latest;
}

async function buildDraft(draft, signal) {
  try {
    const book = await ask("book", draft, signal);
    draft.rerolls = book.rerolls;
    Object.assign(shown, { book, draft, problem: null, lastEdit: null });
  } catch (problem) {
    if (signal.aborted) return;
    shown.problem = Object.assign(problem, { isFromSection: problem.section > 0 }, causeOf(problem, draft));
    // A reroll that fails must not hold the book up for good.
    if (shown.draft && JSON.stringify({ ...draft, rerolls: draft.rerolls.slice(0, -1) }) === JSON.stringify(shown.draft)) {
      state.draft.rerolls = [...shown.draft.rerolls];
      problem.passing = true;
    }
  }
  save();
  announce("book");
}

// causeOf returns the setting and section to blame, if they are not those that the handler names.
function causeOf(problem, draft) {
  const { lastEdit, problem: earlier } = shown;
  if (earlier?.message === problem.message) return { setting: earlier.setting, section: earlier.section };
  // A section that was sound before an edit elsewhere is not at fault.
  const suspects = [draft.settings, ...draft.sections.filter((_, i) => earlier || lastEdit?.section === i + 1)];
  // Unless the handler blames a value that the user gave, the cause is the one that they have just changed.
  return problem.isInput && !suspects.some((fields) => problem.setting in fields) ? lastEdit : null;
}

// settled waits until the book on show is that of the present draft.
export async function settled() {
  for (let awaited; awaited !== latest; ) await (awaited = latest);
}
