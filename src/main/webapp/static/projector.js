// The keys that drive a class from its projector.

import { post } from "./classroom.js";
import { onKeys } from "./keys.js";
import { turn } from "./turning.js";
import "./big-qr.js";
import "./screen.js";

/** With a Korean layout, the keys of A and R give other letters. */
const KEYS = {
  next: ["ArrowRight", "PageDown", " "],
  previous: ["ArrowLeft", "PageUp"],
  first: ["Home"],
  last: ["End"],
  "next-item": ["ArrowDown", "]"],
  "previous-item": ["ArrowUp", "["],
  ask: ["a", "A", "ㅁ"],
  reveal: ["r", "R", "ㄱ"],
};

const code = document.querySelector(".big-qr");

// The class may be driven from the teacher's page, which cannot put the code away. Joining changes no version.
const live = document.getElementById("live");
let version = live.dataset.version;
new MutationObserver(() => {
  if (version !== live.dataset.version) {
    version = live.dataset.version;
    code.open = false;
  }
}).observe(live, { attributeFilter: ["data-version"] });

function go(move) {
  code.open = false;
  const by = { next: 1, previous: -1 }[move];
  if (!(by && document.getElementById("slide") && turn(by))) {
    post(document.getElementById("drive").action, { to: move });
  }
}

const actions = {};
for (const [move, keys] of Object.entries(KEYS)) {
  for (const key of keys) {
    // A key that is held down would run through a question and its answer.
    actions[key] = (held) => held || go(move);
  }
}
onKeys(actions);
