// The catalogue of settings and words, in the studio's language.

export let catalogue;

export async function loadCatalogue(wanted) {
  let language = wanted;
  let response = await fetch(`catalogue/${language}.json`);
  if (!response.ok) response = await fetch(`catalogue/${(language = "en")}.json`);
  catalogue = { ...(await response.json()), language };
  document.documentElement.lang = language;
}

// say returns a text with each {name} in it filled in. The key with "_one" added serves for a count of 1.
export function say(key, values = {}) {
  const text = (values.n === 1 && catalogue.words[`${key}_one`]) || catalogue.words[key] || key;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const settingNamed = (name) => catalogue.settings.find((setting) => setting.Name === name);
export const labelOf = (name, value) => settingNamed(name).Choices.find((choice) => choice.value === value)?.label ?? value;

// withoutFlags puts a control's label in place of each command-line flag that one of the handler's messages names.
export const withoutFlags = (message) =>
  message.replace(/ --([a-z-]+)(?: FILE)?/g, (flag, name) => (settingNamed(name) ? ` “${settingNamed(name).Label}”` : flag));
