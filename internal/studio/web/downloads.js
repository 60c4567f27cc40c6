// Printing, and the files that can be downloaded.
import { fetchDownload } from "./api.js";
import { settled, shown } from "./build.js";
import { synced } from "./controls.js";
import { button, html, icon, sentence, setChildren, toast } from "./dom.js";
import { say } from "./words.js";

// deliver fetches one of the present book's files and hands its address and name on.
async function deliver(source, what, use) {
  if (source.ariaBusy === "true") return;
  source.ariaBusy = "true";
  try {
    await settled();
    if (shown.problem) throw shown.problem;
    const { book, draft } = shown;
    const address = URL.createObjectURL(await fetchDownload(draft, what));
    use(address, book.downloads.find((offer) => offer.what === what).name);
  } catch (problem) {
    toast(sentence(problem.message));
  }
  source.ariaBusy = null;
}

function saveFile(href, download) {
  html("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let printer;

function print(src) {
  if (printer) URL.revokeObjectURL(printer.src);
  printer?.remove();
  printer = html("iframe", { class: "printer", src, title: say("print"), tabindex: -1, onload: () => printer.contentWindow.print() });
  document.body.append(printer);
}

export function downloads(signal) {
  const action = (picture, label, what, use, attributes) => {
    const source = button(picture, label, () => deliver(source, what, use), attributes);
    return source;
  };
  const list = html("div", { class: "menu" });
  const others = html("details", { class: "others" }, html("summary", { class: "button primary", "aria-label": say("other_files"), title: say("other_files") }, icon("down")), list);
  synced(list, () => setChildren(list, shown.book?.downloads.map(({ what, name }) => {
    const item = action("download", say(`file_${what}`), what, saveFile, { class: "item", "data-download": what });
    const lacksRerolls = ["recipe", "bundle"].includes(what) && shown.book.rerolls.length > 0;
    item.lastChild.append(html("small", {}, lacksRerolls ? say("without_rerolls") : name));
    return item;
  })));
  addEventListener("click", ({ target }) => target.isConnected && !others.contains(target) && (others.open = false), { signal });
  others.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    others.open = false;
    others.firstChild.focus();
  });
  return html("div", { class: "downloads" },
    navigator.pdfViewerEnabled && action("print", say("print"), "pdf", print, { id: "print", "aria-label": say("print") }),
    html("div", { class: "split" }, action("download", say("download"), "pdf", saveFile, { id: "download", class: "button primary" }), others));
}
