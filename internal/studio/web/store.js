// Everything that the user has done, kept in this browser: values in localStorage, files in IndexedDB.

const storageKey = "mazebook-studio-1";

export const freshSeed = () => Math.random().toString(36).slice(2, 10);
export const emptyDraft = () => ({ settings: {}, sections: [], labels: {}, files: {}, archive: "", rerolls: [] });

function stored() {
  try {
    return JSON.parse(localStorage.getItem(storageKey));
  } catch {
    return null; // Some browsers forbid storage, and the studio works without it.
  }
}

export const state = { language: "", draft: null, archiveName: "", seed: freshSeed(), pasted: "", opened: {}, scrolled: 0, game: null, ...stored() };
let saved = structuredClone(state);

// save writes only what this tab has changed, so that a game in one tab cannot undo the work in another.
export function save() {
  const changes = Object.entries(state).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(saved[key]));
  saved = structuredClone(state);
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...stored(), ...Object.fromEntries(changes) }));
  } catch {
    // As above.
  }
}

// Events: "draft" when a value changes, "whole" when the draft is replaced, "book" when its book or problem arrives.
export const events = new EventTarget();
export const announce = (name) => events.dispatchEvent(new Event(name));

export function changed(what = "draft") {
  save();
  announce(what);
}

// currentDraft returns the draft as the handler takes it, with the studio's own seed and language unless it has others.
export function currentDraft() {
  const draft = structuredClone(state.draft);
  if (draft && !draft.archive) draft.settings = { seed: [state.seed], lang: [document.documentElement.lang], ...draft.settings };
  return draft;
}

const inMemory = new Map();

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(storageKey);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = reject;
}).catch(() => null);

async function withFiles(use) {
  const transaction = (await database)?.transaction("files", "readwrite");
  if (!transaction) return undefined;
  const request = use(transaction.objectStore("files"));
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => resolve(undefined);
  });
}

export async function keepFile(id, bytes) {
  inMemory.set(id, bytes);
  await withFiles((files) => files.put(bytes, id));
}

export const keptFile = async (id) => inMemory.get(id) ?? withFiles((files) => files.get(id));

// dropUnusedFiles forgets every file that the draft no longer names.
export async function dropUnusedFiles() {
  const draft = state.draft ?? emptyDraft();
  const named = [draft.settings, ...draft.sections].flatMap((fields) => Object.values(fields).flat());
  draft.files = Object.fromEntries(Object.entries(draft.files).filter(([name]) => named.includes(name)));
  const used = [draft.archive, ...Object.values(draft.files)];
  for (const id of (await withFiles((files) => files.getAllKeys())) ?? []) {
    if (used.includes(id)) continue;
    inMemory.delete(id);
    await withFiles((files) => files.delete(id));
  }
}

export async function forgetEverything() {
  localStorage.removeItem(storageKey);
  await withFiles((files) => files.clear());
  location.replace(location.pathname);
}
