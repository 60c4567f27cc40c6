// Keeps the book in step with the draft.
import { ask, latestOnly } from "./api.js";
import { announce, currentDraft, save, state } from "./store.js";

// shown is the last book that could be made, the draft that made it, and any problem with the present draft.
export const shown = { book: null, draft: null, problem: null, lastEdit: null };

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
    // Unless the handler blames a value that the user gave, the cause is the one that they have just changed.
    const isGiven = [draft.settings, ...draft.sections].some((fields) => problem.setting in fields);
    shown.problem = problem.isInput && !isGiven ? Object.assign(problem, shown.lastEdit) : problem;
    // A reroll that fails must not hold the book up for good.
    if (shown.draft && JSON.stringify({ ...draft, rerolls: draft.rerolls.slice(0, -1) }) === JSON.stringify(shown.draft)) {
      state.draft.rerolls = [...shown.draft.rerolls];
      problem.passing = true;
    }
  }
  save();
  announce("book");
}

// settled waits until the book on show is that of the present draft.
export async function settled() {
  for (let awaited; awaited !== latest; ) await (awaited = latest);
}
