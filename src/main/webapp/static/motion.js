// Animates the way into a picture that the server has drawn. The picture's classes say what moved; it ends as drawn.

import { tip } from "./tipping.js";

const HEADINGS = { east: [1, 0], west: [-1, 0], north: [0, -1], south: [0, 1] };

/** A board's cell is 100 units wide, and the die on it 66. */
const CELL_IN_DICE = 100 / 66;

/** `before` is the figure of the step before, which has left the page. */
export function animate(picture, before, millis) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const half = millis / 2;
  for (const group of picture.querySelectorAll(".rolls")) {
    roll(group, picture, before, half);
  }
  for (const group of picture.querySelectorAll(".bumps")) {
    const [x, y] = headingOf(group);
    group.querySelector(".cube").animate({ translate: ["0 0", `${12 * x}px ${12 * y}px`, "0 0"] }, half);
  }
  trade(picture, half);
  settle(picture, half);
  for (const result of picture.querySelectorAll(".printed, .under, .newest")) {
    result.animate({ opacity: [0, 1] }, { delay: half, duration: half / 3, fill: "backwards" });
  }
}

function headingOf(group) {
  return Object.entries(HEADINGS).find(([name]) => group.classList.contains(`to-${name}`))[1];
}

function roll(group, picture, before, millis) {
  const heading = headingOf(group);
  const board = group.querySelector(".board");
  // In a window on a large board, the die stays in the middle and the cells go by.
  const slides = board && board.dataset.corner !== before.querySelector(".board").dataset.corner;
  if (slides) {
    const from = `${100 * heading[0]}px ${100 * heading[1]}px`;
    board.querySelector(".cells").animate({ translate: [from, "0 0"] }, { duration: millis, easing: "ease-in-out" });
  }
  const cube = group.querySelector(".cube");
  tip(cube, heading, board && !slides ? CELL_IN_DICE : 0, millis);
  // The face that lands takes its new value only once it is out of sight.
  const landing = cube.querySelector(".bottom");
  const tint = [...landing.classList].find((name) => /^t\d$/.test(name));
  const earlier = picture.querySelector(`.before .${tint} .value`);
  if (earlier) {
    landing.querySelector(".value").textContent = earlier.textContent;
  }
}

/** Flies the value between the cell and the bottom face. */
function trade(picture, millis) {
  const arrow = picture.querySelector(".trade");
  if (!arrow) {
    return;
  }
  const ends = [".slab .figures", ".face.bottom .value"].map((end) => arrow.closest("svg").querySelector(end));
  const [from, to] = arrow.classList.contains("to-face") ? ends : ends.reverse();
  const token = document.createElement("span");
  token.className = "token";
  token.ariaHidden = "true";
  token.textContent = to.textContent;
  token.style.fontSize = `${to.getBoundingClientRect().height * 0.7}px`;
  picture.append(token);
  const path = { translate: [centre(from, picture), centre(to, picture)] };
  const flight = token.animate(path, { delay: millis, duration: millis, easing: "ease-in-out", fill: "backwards" });
  flight.onfinish = () => token.remove();
  to.animate({ opacity: [0, 0] }, 2 * millis);
}

function centre(element, within) {
  const box = element.getBoundingClientRect();
  const origin = within.getBoundingClientRect();
  return `${box.x + box.width / 2 - origin.x}px ${box.y + box.height / 2 - origin.y}px`;
}

function settle(picture, millis) {
  const die = picture.querySelector(".settles");
  if (!die) {
    return;
  }
  const drop = [
    { translate: "0 -70px", opacity: 0, easing: "ease-in" },
    { translate: "0 0", opacity: 1, offset: 0.7, easing: "ease-out" },
    { translate: "0 -5px", offset: 0.85, easing: "ease-in" },
    { translate: "0 0" },
  ];
  die.animate(drop, millis);
  const height = die.querySelector(".cube").transform.baseVal.getItem(1).matrix.a * 100;
  picture.querySelector(".sinks")?.animate({ translate: [`0 ${-height}px`, "0 0"] }, { duration: millis * 0.7, easing: "ease-out" });
}
