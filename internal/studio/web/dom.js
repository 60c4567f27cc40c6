// Small helpers for building the page. Text only ever goes in as text, never as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  setChildren(element, children);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// setChildren takes nested lists, and leaves out what is false, null or empty.
export function setChildren(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

// revise sets only the properties that differ. Any write to a control makes the browser's autofill study every one anew.
export function revise(element, properties) {
  for (const [name, value] of Object.entries(properties)) if (String(element[name]) !== String(value)) element[name] = value;
}

let ids = 0;
export const freshId = () => `id-${++ids}`;

const icons = {
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  back: "M14 6l-6 6 6 6",
  next: "M5 12h14M13 6l6 6-6 6",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM9 12a3 3 0 106 0 3 3 0 00-6 0",
  folder: "M3 7a2 2 0 012-2h4l2 3h8a2 2 0 012 2v7a2 2 0 01-2 2H5a2 2 0 01-2-2z",
  full: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  key: "M3 12a4 4 0 108 0 4 4 0 00-8 0M11 12h10v3M17 12v3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  play: "M8 5l11 7-11 7z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  restart: "M4 12a8 8 0 108-8 8 8 0 00-6.5 3.5M5 3v5h5",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
};

export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icons[name] }));

export const button = (picture, label, onclick, attributes = {}) =>
  html("button", { type: "button", class: "button", onclick, ...attributes }, picture && icon(picture), html("span", {}, label));

export const iconButton = (picture, label, onclick, attributes = {}) =>
  html("button", { type: "button", class: "button bare", "aria-label": label, title: label, onclick, ...attributes }, icon(picture));

// filePicker returns a button that lets the user choose files.
export function filePicker(label, take, { multiple = false, ...attributes } = {}) {
  const input = html("input", { type: "file", hidden: true, multiple, "aria-label": label });
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = "";
  });
  return html("span", { class: "picker" }, button("folder", label, () => input.click(), attributes), input);
}

// pictureOf returns an address for SVG text. Shown as an image, it can run nothing.
export const pictureOf = (text) => URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));

let toastTimer;

export function toast(message, ...actions) {
  const box = document.getElementById("toast");
  const clear = () => box.replaceChildren();
  setChildren(box, html("div", { onclick: clear }, html("span", {}, message), actions));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, 12000);
}

// sentence makes one of the handler's messages start with a capital, unless it starts with a file's name.
export const sentence = (message) => (/^[^:;,"]*\.[a-z]{3,4}\b/i.test(message) ? message : message.charAt(0).toUpperCase() + message.slice(1));
