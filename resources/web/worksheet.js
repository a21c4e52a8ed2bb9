// A worksheet to work on. Every answer, hint and sentence comes ready-made in `data`;
// this script only shows them, and adds up what the pupil puts in.
"use strict";

const byId = (id) => document.getElementById(id);
let data, words, shared; // A number in place of a text is an index into `shared`.
const STORAGE_VERSION = 1;
const WOBBLE = 12; // pixels that a finger may slide and still be tapping
const PAUSE = 900; // ms after a key, in case "1" is to become "15"

// Exact numbers, as [numerator, denominator] in lowest terms

function lowest(top, bottom) {
  let [a, b] = [top < 0n ? -top : top, bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}

function parse(text) {
  if (/[²³¹⁰-⁹]/.test(text)) return null; // Normalising would turn 3² into 32.
  const plain = text.replace(/[¼-¾⅐-⅞]/g, " $&").normalize("NFKC").replace("⁄", "/").replace("。", ".");
  const [, sign, body] = /^\s*([-−–+]?)\s*(.*?)\s*$/.exec(plain);
  const unit = sign && sign !== "+" ? -1n : 1n;
  const fraction = /^(?:(\d+) +)?(\d+) *\/ *(\d+)$/.exec(body);
  if (fraction) {
    const [whole, top, bottom] = fraction.slice(1).map((part) => BigInt(part || 0));
    return bottom ? lowest(unit * (whole * bottom + top), bottom) : null;
  }
  const [, whole, mark = "", part = ""] = /^(\d*)(?:([.,])(\d*))?$/.exec(body) || [];
  const mayBeThousands = mark !== data.decimalMark && /^[1-9]\d{0,2}[.,]\d{3}$/.test(body);
  if (!(whole || part) || mayBeThousands) return null;
  return lowest(unit * BigInt(whole + part), 10n ** BigInt(part.length));
}

const same = (a, b) => parse(a) !== null && String(parse(a)) === String(parse(b));
const add = (a, b) => lowest(a[0] * b[1] + b[0] * a[1], a[1] * b[1]);
const multiply = (a, b) => lowest(a[0] * b[0], a[1] * b[1]);

function written([top, bottom]) {
  const [sign, size] = top < 0n ? ["−", -top] : ["", top];
  if (bottom === 1n) return sign + size;
  if (!puzzle.decimals || 10n ** 12n % bottom) return `${sign}${size}/${bottom}`;
  const digits = String((size * 10n ** 12n) / bottom).padStart(13, "0");
  return sign + digits.slice(0, -12) + data.decimalMark + digits.slice(-12).replace(/0+$/, "");
}

// Showing things

function make(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

function typeset(text) {
  const safe = text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return safe.replace(/ ?(\d+)\/(\d+)/g, '<span class="f"><sup>$1</sup>/<sub>$2</sub></span>');
}

function filled(template, values) {
  const text = typeof template === "number" ? shared[template] : template;
  return text.replace(/\{(\w+)\}/g, (_, name) => `<span class="m">${typeset(String(values[name]))}</span>`);
}

// Only if it differs, so that a screen reader does not say it again.
function put(element, html) {
  if (element.shownHtml !== html) element.innerHTML = element.shownHtml = html;
}

// What the pupil has done

const fresh = () => ({ version: STORAGE_VERSION, name: "", shape: null, at: 0, work: {} });

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(data.key));
    const isWhole = (each) => [each.entries, each.sums, each.hints].every(Array.isArray);
    if (stored.version === STORAGE_VERSION && Object.values(stored.work).every(isWhole)) return stored;
  } catch (error) {
    // There is none yet, or no storage, which saving reports.
  }
  return fresh();
}

function save() {
  try {
    localStorage.setItem(data.key, JSON.stringify(saved));
  } catch (error) {
    byId("unsaved").hidden = false;
  }
}

let saved;
let puzzle, work, lines, places; // of the puzzle in view
let cells, boxes, cards; // its elements
let held, chosen, typing, hint, before; // `held` is a card's element or a cell's spot
let focused; // the cell that keys were last in

const version = () => data.versions[data.versions.length > 1 ? saved.shape : 0];
const workOn = (each) => saved.work[each.id] || { entries: [], sums: [], said: null, hints: [] };
const blanks = (each = puzzle) => [...each.clues.keys()].filter((spot) => !each.clues[spot]);
const entry = (spot) => puzzle.clues[spot] || (spot === typing ? "" : work.entries[spot] || "").trim();
const isRight = (spot) => same(entry(spot), puzzle.answers[spot]);
const asksYesOrNo = (each = puzzle) => !blanks(each).length;

function outcome(each) {
  const { entries, said } = workOn(each);
  if (each.working) return "solved";
  if (asksYesOrNo(each) && said !== null) return said === each.isMagic ? "solved" : "missed";
  const isDone = (spot) => same(entries[spot] || "", each.answers[spot]);
  return !asksYesOrNo(each) && blanks(each).every(isDone) ? "solved" : "open";
}

const isOver = () => typing === null && outcome(puzzle) !== "open";

// What a line makes, once it is full of numbers.
function made(line) {
  const numbers = line.spots.map((spot) => parse(entry(spot)));
  return numbers.includes(null) ? null : written(numbers.reduce(puzzle.product ? multiply : add));
}

// The rules that are broken. Each has its cells, where to look, and why.
function mistakes() {
  const found = [];
  for (const spot of blanks().filter(entry)) {
    const [value, place] = [entry(spot), places[spot]];
    const twins = [...places.keys()].filter((other) => same(value, entry(other)));
    const allowed = (puzzle.numbers || []).filter((number) => same(value, number)).length;
    if (!parse(value)) found.push([[spot], place.look, filled(words.notNumber, { value })]);
    else if (puzzle.numbers && !allowed) found.push([[spot], place.look, filled(words.stranger, { value })]);
    else if (allowed && twins.length > allowed) found.push([twins, words.findRepeat, filled(words.repeat, { value })]);
  }
  for (const line of asksYesOrNo() ? [] : lines) {
    if (!made(line) || same(made(line), puzzle.target)) continue;
    const terms = line.spots.map(entry).map((term, i) => (i && /^[-−]/.test(term) ? `(${term})` : term));
    const sum = terms.join(puzzle.product ? "\u00a0×\u00a0" : "\u00a0+\u00a0");
    found.push([line.spots, line.look, filled(line.why, { sum, made: made(line), total: puzzle.target })]);
  }
  return found.map(([lit, look, why]) => ({ lit, look, why }));
}

// A wrong entry if there is one; or else a line's last blank; or else the next step of the working.
function nextHint() {
  const wrong = blanks().filter((spot) => entry(spot) && !isRight(spot));
  if (wrong.length) {
    const [broken] = mistakes();
    const spot = wrong.find((each) => !broken || broken.lit.includes(each));
    const [place, values] = [places[spot], { value: entry(spot) }];
    const about = broken
      ? { ...broken, why: `${broken.why} ${filled(place.takeOut, values)}` }
      : { lit: [spot], look: place.lookAgain, why: filled(place.deadEnd, values) };
    return { ...about, spot, isMistake: true };
  }
  const knowsTotal = !puzzle.asksTotal || lines.some(made);
  const isLast = ([spot, lit]) => lit.every((other) => Boolean(entry(other)) === (other !== spot));
  const [spot, lit, look, why, working, letters] =
    (blanks().some(entry) && knowsTotal && puzzle.lastBlanks.find(isLast)) ||
    puzzle.hints.find(([each]) => each === null || !entry(each));
  return { spot, lit, look: shared[look], why: shared[why], working: shared[working], letters };
}

function pressHint() {
  if (isOver()) return;
  if (hint && hint.isExplained && hint.spot !== null) {
    change([[hint.spot, hint.isMistake ? "" : puzzle.answers[hint.spot]]]);
    return;
  }
  hint = hint && !hint.isExplained ? { ...hint, isExplained: true } : nextHint();
  const name = `${hint.spot} ${hint.isMistake ? entry(hint.spot) : ""}`; // The same one counts once.
  if (!work.hints.includes(name)) work.hints.push(name);
  held = chosen = null;
  draw();
}

// Moves

function change(pairs) {
  before.push([...work.entries]);
  for (const [spot, text] of pairs) work.entries[spot] = text;
  held = chosen = typing = hint = null;
  draw();
}

function undo() {
  if (isOver() || !before.length) return;
  work.entries = before.pop();
  held = chosen = typing = hint = null;
  draw();
}

// A card goes to a blank cell, changing places with any there; or else back to the tray.
function carry(source, spot) {
  const isPlaced = typeof source === "number";
  if (spot === null && isPlaced) change([[source, ""]]);
  else if (spot === null || puzzle.clues[spot] || spot === source) hold(null);
  else if (isPlaced) change([[source, entry(spot)], [spot, entry(source)]]);
  else change([[spot, source.value]]);
}

function hold(source, spot = null) {
  [held, chosen] = [source, spot];
  draw();
}

function tapCard(card, byKey) {
  const open = byKey ? [focused, ...blanks()].find((each) => blanks().includes(each) && !entry(each)) : null;
  const spot = [chosen, held, open].find(Number.isInteger);
  if (spot === undefined) return hold(held === card ? null : card);
  carry(card, spot);
  if (byKey) cells[spot].firstChild.focus();
}

function tapCell(spot) {
  if (isOver() || typing === spot) return;
  if (held !== null) carry(held, held === spot ? null : spot);
  else if (entry(spot)) hold(spot);
  else hold(null, spot);
}

function finishTyping() {
  if (typing === null) return;
  typing = null;
  draw();
}

function pressInCell(event, spot) {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -puzzle.order, ArrowDown: puzzle.order }[event.key];
  if (by) {
    let next = spot + by;
    while (puzzle.clues[next]) next += by;
    if (cells[next]) cells[next].firstChild.focus();
  } else if (event.key === "Enter" && !event.isComposing) {
    const wasOver = isOver();
    finishTyping();
    const open = blanks().filter((each) => !entry(each));
    const next = [...open.filter((each) => each > spot), ...open, spot][0];
    if (wasOver) go(saved.at + 1);
    else cells[next].firstChild.focus();
  } else if (["Backspace", "Delete"].includes(event.key) && typing !== spot) {
    if (entry(spot) && !isOver()) change([[spot, ""]]);
  } else return;
  event.preventDefault();
}

function makeInput(parent, label) {
  const input = parent.querySelector("input") || make("input", "", parent);
  Object.assign(input, { maxLength: 40, autocomplete: "off", spellcheck: false, ondragstart: () => false });
  input.setAttribute("aria-label", label);
  return input;
}

function makeBlank(cell, spot) {
  const input = makeInput(cell, places[spot].name);
  input.inputMode = "none"; // A finger has the cards, which a keyboard on the screen would cover.
  input.onkeydown = (event) => pressInCell(event, spot);
  input.onblur = finishTyping;
  input.onfocus = () => {
    focused = spot;
    if (chosen !== null && chosen !== spot) hold(null);
  };
  input.addEventListener("beforeinput", () => {
    if (typing !== spot && !isOver()) input.value = "";
  });
  input.oninput = () => {
    if (typing !== spot) before.push([...work.entries]);
    [typing, held, chosen, hint, work.entries[spot]] = [spot, null, null, null, input.value];
    clearTimeout(input.timer);
    input.timer = setTimeout(() => outcome(puzzle) === "solved" && finishTyping(), PAUSE);
    draw();
  };
  makeMovable(input, spot, () => tapCell(spot));
}

function makeBox(parent, index, label) {
  const input = makeInput(parent, label);
  input.inputMode = puzzle.answers.every((text) => /^\d+$/.test(text)) ? "numeric" : "text";
  input.value = work.sums[index] || "";
  input.oninput = () => {
    work.sums[index] = input.value;
    input.className = "";
    save();
  };
  input.onfocus = () => input.select();
  input.onblur = draw;
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const inputs = [...byId("board").querySelectorAll("input")];
    (inputs[inputs.indexOf(input) + 1] || byId("question")).focus();
  };
  return (boxes[index] = input);
}

function makeMovable(element, source, tap) {
  let start = null, ghost = null, isHandled = false;
  const end = () => {
    if (ghost) ghost.remove();
    start = ghost = null;
  };
  element.onpointerdown = (event) => {
    isHandled = false;
    if (event.button || isOver() || element.disabled || !element.value || typing === source) return;
    start = event;
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!start || (!ghost && Math.hypot(event.x - start.x, event.y - start.y) < WOBBLE)) return;
    ghost = ghost || make("div", "card dragged", document.body);
    put(ghost, typeset(element.value));
    Object.assign(ghost.style, { left: `${event.x}px`, top: `${event.y}px` });
  };
  element.onpointerup = (event) => {
    const under = document.elementFromPoint(event.x, event.y);
    const spot = cells.findIndex((cell) => cell.contains(under));
    isHandled = Boolean(start);
    if (ghost && under !== element) carry(source, spot < 0 ? null : spot);
    else if (start) tap(false); // Now, since a browser may drop the click that comes soon after a drag.
    end();
  };
  element.onpointercancel = end;
  element.onclick = (event) => (isHandled && event.detail) || tap(!event.detail);
}

// A puzzle's screen

function layOut() {
  const [board, n] = [byId("board"), puzzle.order];
  [cells, boxes] = [[], []];
  board.innerHTML = byId("tray").innerHTML = "";
  const addSum = (row, index) => {
    const line = lines[index];
    line.cell = make("td", "sum", row);
    if (asksYesOrNo() && !puzzle.working) makeBox(line.cell, index, line.name).placeholder = line.arrow;
    line.mark = make("span", "", line.cell);
  };
  const above = board.insertRow();
  above.insertCell().colSpan = n;
  addSum(above, 2 * n + 1);
  for (let r = 0; r < n; r++) {
    const row = Object.assign(board.insertRow(), { className: r ? (r < n - 1 ? "" : "bottom") : "top" });
    for (let spot = r * n; spot < (r + 1) * n; spot++) {
      cells.push(row.insertCell());
      if (!puzzle.clues[spot]) makeBlank(cells[spot], spot);
      make("span", "", cells[spot]);
    }
    addSum(row, r);
  }
  const below = board.insertRow();
  for (let index = n; index <= 2 * n; index++) addSum(below, index);
  if (puzzle.asksTotal) makeBox(byId("total"), 0, words.total);
  cards = puzzle.cards.map((value) => {
    const card = Object.assign(make("button", "", byId("tray")), { value, innerHTML: typeset(value) });
    card.setAttribute("aria-label", value);
    makeMovable(card, card, (byKey) => tapCard(card, byKey));
    return card;
  });
  const parts = [...puzzle.answers, ...puzzle.cards].flatMap((text) => text.split("/"));
  const tall = puzzle.answers.join().includes("/") || puzzle.letters ? 0.36 : 0.5;
  const sizes = { order: n, cards: cards.length + 3, tall, digits: Math.max(...parts.map((part) => part.length)) };
  for (const [name, value] of Object.entries(sizes)) byId("puzzle").style.setProperty(`--${name}`, value);
}

// The board shrinks until the cards are in view too.
function fit() {
  const screen = byId("puzzle");
  if (!puzzle || boxes.includes(document.activeElement)) return; // A keyboard may be on the screen.
  screen.style.setProperty("--spare", "0px");
  const isBeside = getComputedStyle(screen).display === "grid";
  const below = isBeside ? 0 : byId("working").offsetHeight - (puzzle.working ? 100 : 0);
  const last = byId(isBeside ? "grid" : "side");
  const spare = last.offsetTop + last.offsetHeight - below + 16 - screen.clientHeight;
  screen.style.setProperty("--spare", `${Math.max(spare, 0)}px`);
}

function drawCell(cell, spot, broken) {
  const [text, face] = [entry(spot), cell.lastChild];
  const isBlank = !puzzle.clues[spot];
  const isAim = hint && hint.spot === spot && (hint.isExplained || hint.isMistake);
  const isWrong = !isRight(spot) && (broken.some(({ lit }) => lit.includes(spot)) || (isAim && hint.isMistake));
  const marks = { cell: true, given: !isBlank, filled: text, chosen: chosen === spot, typing: typing === spot };
  Object.assign(marks, { lit: hint && hint.lit.includes(spot), [isWrong ? "fault" : "aim"]: isAim });
  cell.className = Object.keys(marks).filter((name) => marks[name]).join(" ");
  const look = held === spot ? "held" : isWrong ? "wrong" : isOver() ? "right" : "";
  face.className = text && isBlank ? `face card ${look}` : "face";
  const named = hint && hint.isExplained && !text && hint.letters && hint.letters[spot];
  const letter = (puzzle.letters && puzzle.letters[spot]) || named;
  const shown = puzzle.cards.find((card) => same(card, text)) || text;
  put(face, (text ? `<span>${typeset(shown)}</span>` : "") + (letter ? `<small>${letter}</small>` : ""));
  if (!isBlank) return;
  const input = cell.firstChild;
  if (typing !== spot) input.value = text;
  input.readOnly = isOver();
  input.setAttribute("aria-invalid", Boolean(isWrong));
  face.setAttribute("aria-hidden", true);
  input.setAttribute("aria-label", letter ? `${places[spot].name}: ${face.lastChild.textContent}` : places[spot].name);
}

function drawSums() {
  for (const line of lines) {
    // Nobody has asked about a line that is all clues.
    const sum = isOver() || line.spots.some((spot) => !puzzle.clues[spot]) ? made(line) : null;
    const right = sum !== null && same(sum, puzzle.target);
    const spoken = `<span class="spoken">${line.name}: ${right ? words.right : words.wrong}</span>`;
    const number = sum === null || (right && !asksYesOrNo()) ? "" : typeset(sum);
    put(line.mark, sum === null ? "" : `${spoken} ${number} <span aria-hidden="true">${right ? "✓" : "✗"}</span>`);
    line.mark.className = right ? "good" : "bad";
  }
  boxes.forEach((box, index) => {
    const right = same(box.value, puzzle.asksTotal ? puzzle.target : made(lines[index]));
    const isMarked = box.value.trim() && box !== document.activeElement;
    box.className = isMarked ? (right ? "right" : "wrong") : "";
    box.title = isMarked ? (right ? words.right : words.wrong) : "";
    box.hidden = isOver();
  });
}

function sentence(broken) {
  const left = blanks().filter((spot) => !entry(spot)).length;
  if (isOver()) return outcome(puzzle) === "solved" ? [shared[puzzle.praise], "good"] : [shared[puzzle.missed], ""];
  if (hint) return [hint.isExplained ? hint.why : hint.look, ""];
  if (broken.length) return [broken[0].why, "bad"];
  if (puzzle.asksTotal && boxes[0].className === "wrong") return [words.notTotal, "bad"];
  return [left === blanks().length ? shared[puzzle.prompt] : words.toGo[left], ""];
}

function draw() {
  save();
  if (!puzzle) return;
  const [broken, over] = [mistakes(), isOver()];
  // Working pushes the cards down, until a cell is tapped.
  const working = puzzle.working || (hint && hint.isExplained && chosen === null && hint.working) || "";
  cells.forEach((cell, spot) => drawCell(cell, spot, broken));
  drawSums();
  const played = blanks().map(entry);
  for (const card of cards) {
    const index = played.findIndex((text) => same(text, card.value));
    if (index >= 0) played.splice(index, 1);
    Object.assign(card, { disabled: index >= 0, className: held === card ? "card held" : "card" });
    card.setAttribute("aria-pressed", held === card);
  }
  const [html, tone] = sentence(broken);
  put(byId("sentence"), html);
  put(byId("working"), working);
  byId("sentence").className = tone;
  byId("question").className = tone === "good" && puzzle.number ? "won" : "";
  byId("tray").hidden = over || asksYesOrNo();
  byId("total").hidden = over || !puzzle.asksTotal;
  byId("verdicts").hidden = over || !asksYesOrNo();
  const last = hint && (hint.isMistake ? words.takeOut : hint.spot === null ? words.hint : words.fillIn);
  byId("hint").textContent = hint ? (hint.isExplained ? last : words.why) : words.hint;
  byId("hint").setAttribute("aria-disabled", over);
  byId("undo").setAttribute("aria-disabled", over || !before.length);
  byId("next").className = over ? "primary" : "";
}

// The other screens, and going between them

function drawSummary(questions) {
  byId("results").innerHTML = "";
  for (const each of questions) {
    const [row, result] = [byId("results").insertRow(), outcome(each)];
    const onclick = () => go(version().puzzles.indexOf(each));
    Object.assign(make("button", "", row.insertCell()), { textContent: each.number, onclick });
    const isBegun = [...workOn(each).entries, ...workOn(each).sums, ...workOn(each).hints].some(Boolean);
    const className = { solved: "good", missed: "bad", open: "" }[result];
    const textContent = words[isBegun || result !== "open" ? result : "notBegun"];
    Object.assign(row.insertCell(), { textContent, className });
    row.insertCell().textContent = workOn(each).hints.length;
  }
  const solved = questions.filter((each) => outcome(each) === "solved").length;
  const hints = questions.reduce((count, each) => count + workOn(each).hints.length, 0);
  put(byId("score"), filled(words.score, { solved, count: questions.length, hints }));
  byId("name").value = saved.name;
  byId("restart").textContent = words.restart;
}

function go(at) {
  const all = version() ? version().puzzles : [];
  const questions = all.filter((each) => each.number);
  saved.at = Math.min(Math.max(Number(at) || 0, 0), all.length);
  held = chosen = typing = hint = focused = null;
  [puzzle, before] = [null, []]; // Taking the old cells away must not draw them.
  put(byId("sentence"), "");
  const shown = all[saved.at];
  const screen = shown ? "puzzle" : version() ? "summary" : "shapes";
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== screen;
  for (const id of ["hint", "undo", "sentence"]) byId(id).hidden = !(shown && shown.number);
  byId("next").hidden = !shown;
  document.querySelector("nav").hidden = !version();
  byId("back").disabled = !saved.at;
  byId("sum-up").hidden = !shown;
  byId("shape").hidden = !(version() && version().symbol);
  byId("shape").textContent = version() ? version().symbol : "";
  byId("place").textContent = shown && shown.number ? `${shown.number} / ${questions.length}` : "";
  byId(screen).querySelector("h2").focus();
  if (shown) {
    puzzle = shown;
    work = saved.work[puzzle.id] = workOn(puzzle);
    if (puzzle.working) work.entries = puzzle.answers;
    [lines, places] = [shared[puzzle.lines], shared[puzzle.places]];
    put(byId("question"), shared[puzzle.question]);
    put(byId("instruction"), shared[puzzle.instruction]);
    layOut();
  } else drawSummary(questions);
  byId(screen).scrollTop = 0;
  draw();
  fit();
}

function chooseShape(shape) {
  saved.shape = shape;
  go(0);
}

function answer(said) {
  [work.said, hint] = [said, null];
  draw();
  byId("next").focus();
}

function begin(unpacked) {
  ({ words, shared } = data = unpacked);
  saved = load();
  for (const index of data.shapes) {
    const button = make("button", "card", byId("shape-list"));
    Object.assign(button, { textContent: data.versions[index].symbol, onclick: () => chooseShape(index) });
    button.setAttribute("aria-label", data.versions[index].name);
  }
  go(saved.at);
}

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new window.DecompressionStream("gzip"))).json();
}

byId("shape").onclick = () => chooseShape(null);
byId("yes").onclick = () => answer(true);
byId("no").onclick = () => answer(false);
byId("hint").onclick = () => {
  pressHint();
  // A long hint takes the room of the rule, and not of the cards.
  byId("puzzle").scrollTop = hint ? byId("instruction").offsetTop + byId("instruction").offsetHeight : 0;
};
byId("undo").onclick = undo;
byId("back").onclick = () => go(saved.at - 1);
byId("next").onclick = () => go(saved.at + 1);
byId("sum-up").onclick = () => go(Infinity);
byId("name").oninput = (event) => {
  saved.name = event.target.value;
  save();
};
byId("restart").onclick = (event) => {
  if (event.target.textContent === words.restart) event.target.textContent = words.reallyRestart;
  else if (event.detail < 2) { // not the rest of a double tap
    saved = fresh();
    go(0);
  }
};
document.onkeydown = (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (!puzzle || !isUndo || boxes.includes(event.target)) return;
  event.preventDefault();
  undo();
};
window.onresize = fit;

const given = JSON.parse(byId("data").textContent);
if (typeof given !== "string") begin(given);
else if (window.DecompressionStream) unpack(given).then(begin);
else byId("too-old").hidden = false;
