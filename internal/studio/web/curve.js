// The difficulty curve: each maze's score, in the book's order.
import { shown } from "./build.js";
import { synced } from "./controls.js";
import { html, setChildren, svg } from "./dom.js";
import { say } from "./words.js";

const height = 72;
const inset = 8;

export function curve(reveal, signal) {
  const chart = svg("svg", { height, role: "img" });
  const reading = html("span");
  const figure = html("figure", { class: "curve" }, html("figcaption", {}, html("strong", {}, say("difficulty")), reading), chart);
  const describe = (puzzle) => [puzzle.pupil, say("maze", { n: puzzle.number }), say("level", { n: puzzle.level }),
    puzzle.score != null && say("score", { n: puzzle.score.toLocaleString(document.documentElement.lang) })].filter(Boolean).join(" · ");

  const draw = () => {
    const puzzles = shown.book?.puzzles ?? [];
    figure.hidden = puzzles.length < 2;
    const width = chart.clientWidth;
    // A puzzle with no score stands at the height of the others of its level.
    const scored = puzzles.filter(({ score }) => score != null);
    const scores = puzzles.map((puzzle) => puzzle.score ?? scored.find(({ level }) => level >= puzzle.level)?.score ?? scored.at(-1)?.score ?? puzzle.level);
    const top = Math.max(...scores, 1);
    const step = (width - 2 * inset) / (puzzles.length - 1);
    const points = scores.map((score, i) => [inset + i * step, height - 2 - (score / top) * (height - inset - 2)]);
    if (figure.hidden || width === 0) return;
    const marker = svg("circle", { class: "marker", r: 6, visibility: "hidden" });
    setChildren(chart,
      svg("path", { class: "area", d: `M${inset},${height}L${points.join("L")}V${height}Z` }),
      svg("path", { class: "line", d: `M${points.join("L")}` }),
      step > 9 && points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3.5 })),
      marker);
    chart.setAttribute("aria-label", `${describe(puzzles[0])} – ${describe(puzzles.at(-1))}`);
    const indexAt = ({ clientX }) => Math.min(Math.max(Math.round((clientX - chart.getBoundingClientRect().left - inset) / step), 0), puzzles.length - 1);
    chart.onclick = (event) => reveal(puzzles[indexAt(event)]);
    chart.onpointermove = (event) => {
      const [cx, cy] = points[indexAt(event)];
      Object.entries({ cx, cy, visibility: "visible" }).forEach(([name, value]) => marker.setAttribute(name, value));
      Object.assign(reading, { className: "", textContent: describe(puzzles[indexAt(event)]) });
    };
    chart.onpointerleave = () => {
      marker.setAttribute("visibility", "hidden");
      Object.assign(reading, { className: "idle", textContent: say("curve_help") });
    };
    chart.onpointerleave();
  };
  const resizing = new ResizeObserver(draw);
  resizing.observe(figure);
  signal.addEventListener("abort", () => resizing.disconnect());
  return synced(figure, draw);
}
