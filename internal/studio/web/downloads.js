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
    const offer = book.downloads.find((each) => each.what === what) ?? book.downloads[0];
    use(URL.createObjectURL(await fetchDownload(draft, offer.what)), offer.name);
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

function action(picture, label, what, use, attributes) {
  const source = button(picture, label, () => deliver(source, what(), use), attributes);
  return source;
}

// saveAndOffer saves one PDF, and points out the book's others, which are easily missed.
function saveAndOffer(address, name) {
  saveFile(address, name);
  const others = shown.book.downloads.filter((offer) => offer.name.endsWith(".pdf") && offer.name !== name);
  if (others.length > 0) toast(say("also"), others.map(({ what }) => action("download", say(`file_${what}`), () => what, saveFile)));
}

// onShow tells which of the book's documents the preview has turned to.
export function downloads(onShow, signal) {
  const list = html("div", { class: "menu" });
  const others = html("details", { class: "others" }, html("summary", { class: "button primary", "aria-label": say("other_files"), title: say("other_files") }, icon("down")), list);
  synced(list, () => setChildren(list, shown.book?.downloads.map(({ what, name }) => {
    const item = action("download", say(`file_${what}`), () => what, saveFile, { class: "item", "data-download": what });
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
    navigator.pdfViewerEnabled && action("print", say("print"), onShow, print, { id: "print", "aria-label": say("print") }),
    html("div", { class: "split" }, action("download", say("download"), onShow, saveAndOffer, { id: "download", class: "button primary" }), others));
}
