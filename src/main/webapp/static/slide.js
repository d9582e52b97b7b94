// Gives a lesson's section or a mistake the player's keys: each press shows a little more of it, and then the next item.

import { onKeys } from "./keys.js";
import { showAll, turn } from "./turning.js";
import "./copy.js";
import "./fold.js";

function go(by, held) {
  if (!held && !turn(by)) {
    dispatchEvent(new CustomEvent("steppedpast", { detail: by }));
  }
}

const forward = (held) => go(1, held);
const back = (held) => go(-1, held);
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
