// Gives a lesson's section or a mistake the player's keys: each press shows a little more of it, and then the next item.

import { onKeys } from "./keys.js";
import "./copy.js";
import "./fold.js";

const slide = document.getElementById("slide");
const stops = [...slide.querySelectorAll("[name=fold]")];
const answers = [...slide.querySelectorAll("details.predict")];

function fold(by) {
  const stop = stops[stops.findIndex((each) => each.checked) + by];
  stop?.click();
  return stop;
}

/** Brings more into view, unless there is none, or `until` is in view already. */
function scroll(by, until) {
  const view = slide.getBoundingClientRect();
  const beyond = by > 0 ? slide.scrollHeight - slide.clientHeight - slide.scrollTop : slide.scrollTop;
  const edge = until?.getBoundingClientRect();
  const hidden = edge ? Math.min(beyond, by > 0 ? edge.bottom - view.bottom : view.top - edge.top) : beyond;
  if (hidden > 24) {
    slide.scrollBy(0, by * Math.min(hidden + 16, view.height * 0.8));
  }
  return hidden > 24;
}

function turn(by, held) {
  const answer = by > 0 ? answers.find((each) => !each.open) : answers.filter((each) => each.open).pop();
  if (held || (by > 0 && fold(by)) || scroll(by, answer)) {
    return;
  }
  if (answer) {
    answer.open = by > 0;
    scroll(by, answer);
  } else if (by > 0 || !fold(by)) {
    dispatchEvent(new CustomEvent("steppedpast", { detail: by }));
  }
}

function showAll(shown) {
  answers.forEach((each) => (each.open = shown));
  stops.at(shown ? -1 : 0)?.click();
  slide.scrollTo(0, shown ? slide.scrollHeight : 0);
}

const forward = (held) => turn(1, held);
const back = (held) => turn(-1, held);
onKeys({
  ArrowRight: forward,
  ArrowDown: forward,
  PageDown: forward,
  " ": forward,
  ArrowLeft: back,
  ArrowUp: back,
  PageUp: back,
  Home: () => showAll(false),
  End: () => showAll(true),
});
