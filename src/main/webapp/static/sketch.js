// The grid to draw on: squares are numbered in the order of the taps, and the arrow keys move from cell to cell.

const SIDE = 6;
const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

function setNumber(box, number) {
  box.value = number;
  box.nextElementSibling.dataset.number = number;
}

/** Gives each ticked box that needs one the lowest free number. Back brings the ticks back, but not their numbers. */
function number(boxes) {
  const taken = () => boxes.filter((box) => box.checked).map((box) => Number(box.value));
  for (const box of boxes) {
    if (!box.checked) {
      setNumber(box, 0);
    } else {
      setNumber(box, Number(box.value) || boxes.findIndex((_, at) => !taken().includes(at + 1)) + 1);
    }
  }
  history.replaceState({ ...history.state, numbers: boxes.map((box) => box.value) }, "");
}

function addNumbering(grid, boxes) {
  addEventListener("pageshow", () => {
    history.state?.numbers?.forEach((each, at) => {
      boxes[at].checked = each !== "0";
      setNumber(boxes[at], each);
    });
    number(boxes);
  });
  grid.addEventListener("change", () => number(boxes));
  document.getElementById("numbering").replaceChildren(grid.dataset.tapped);
}

/** The grid becomes one stop for the Tab key. */
function addArrowKeys(grid, boxes) {
  const enterAt = (entry) => boxes.forEach((box) => (box.tabIndex = box === entry ? 0 : -1));
  enterAt(boxes[0]);
  grid.addEventListener("focusin", (event) => enterAt(event.target));
  grid.addEventListener("keydown", (event) => {
    if (event.key in MOVES && !event.altKey) {
      event.preventDefault();
      boxes[boxes.indexOf(event.target) + MOVES[event.key]]?.focus();
    }
  });
}

for (const grid of document.querySelectorAll(".sketch")) {
  const boxes = [...grid.elements];
  addArrowKeys(grid, boxes);
  // Squares that Back or a change of language brings back must not lie folded away.
  addEventListener("pageshow", () => boxes.some((box) => box.checked) && grid.closest("details")?.setAttribute("open", ""));
  if (grid.matches(".numbered")) {
    addNumbering(grid, boxes);
  }
}
