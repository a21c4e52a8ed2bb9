// A lesson to step through. Every frame comes ready-made in `data`; this script only shows them.
"use strict";

const byId = (id) => document.getElementById(id);
const { slides, shared } = JSON.parse(byId("data").textContent);
// A frame is a list of indexes into `shared`, where each is some markup or another such list.
const markup = (index) => (Array.isArray(shared[index]) ? shared[index].map(markup).join("") : shared[index]);
const steps = slides.flatMap((slide, number) => slide.frames.map((frame, step) => ({ slide, number, frame, step })));
let at = 0;

function fit() {
  const { clientWidth, clientHeight } = document.querySelector("main");
  byId("frame").style.setProperty("--unit", `${Math.min(clientWidth / 1024, (clientHeight - 1) / 768)}px`);
}

function go(index) {
  at = Math.min(Math.max(index, 0), steps.length - 1);
  const { slide, number, frame, step } = steps[at];
  const [shown, parts] = [byId("frame"), frame.map(markup)];
  // A part that stays is left alone, so that a screen reader says only what is new.
  while (shown.children.length > parts.length) shown.lastElementChild.remove();
  parts.forEach((part, place) => {
    const old = shown.children[place];
    if (old && old.shownMarkup === part) return;
    if (old) old.outerHTML = part;
    else shown.insertAdjacentHTML("beforeend", part);
    shown.children[place].shownMarkup = part;
  });
  shown.className = shown.querySelectorAll(".grid").length === 1 ? "one-grid" : "";
  byId("slides").selectedIndex = number;
  byId("step").textContent = slide.steps[step];
  Object.assign(byId("notes"), { textContent: slide.notes, hidden: !slide.notes });
  byId("thinned").hidden = !slide.isThinned;
  byId("back").setAttribute("aria-disabled", at === 0);
  byId("next").setAttribute("aria-disabled", at === steps.length - 1);
  fit();
  // On a phone, the newest line of working may be below the fold.
  shown.scrollTop = shown.querySelector(".working") ? shown.scrollHeight : 0;
  try {
    history.replaceState(null, "", `#${at + 1}`); // so that a reload keeps the place
  } catch (error) {
    // Some sites show the page in a frame that forbids it.
  }
}

for (const slide of slides) byId("slides").add(new Option(slide.name));
byId("slides").onchange = (event) => go(steps.findIndex(({ number }) => number === event.target.selectedIndex));
byId("back").onclick = () => go(at - 1);
byId("next").onclick = () => go(at + 1);
document.onkeydown = (event) => {
  const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity }[event.key];
  if (!by || event.target === byId("slides") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(at + by);
};
window.onresize = fit;
go((parseInt(location.hash.slice(1), 10) || 1) - 1);
