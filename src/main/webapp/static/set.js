// Goes from one item of a set to the next: by its buttons, by [ and ], and by stepping past either end of an item.

import { onKeys } from "./keys.js";
import { project } from "./screen.js";

const [previous, next] = ["previous-item", "next-item"].map((id) => document.getElementById(id));
let leaving = false;

function go(link, held) {
  if (link.href && !held && !leaving) {
    leaving = true;
    project(link.href);
  }
}

for (const link of [previous, next]) {
  link.addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      go(link);
    }
  });
}
onKeys({ "[": (held) => go(previous, held), "]": (held) => go(next, held) });
addEventListener("steppedpast", (event) => go(event.detail > 0 ? next : previous));
addEventListener("pageshow", () => (leaving = false));
