// The player on a projector, where it pauses behind the QR code or a puzzle's insert.

import { pause } from "./player.js";
import "./big-qr.js";
import "./screen.js";

document.querySelector(".big-qr summary").addEventListener("click", () => pause());

// While the puzzle's insert covers the steps, the keys that would take one go to it, as "turn" events.
const insert = document.getElementById("insert");
const TURNS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Home: 0, End: 0 };

insert?.addEventListener("toggle", () => pause());
document.addEventListener("keydown", (event) => {
  if (!insert?.open || event.altKey || event.metaKey) {
    return;
  }
  const isControls = event.target.matches("input") && !event.key.startsWith("Page");
  if (event.key === "Escape") {
    insert.open = false;
  } else if (event.key in TURNS && !isControls) {
    event.preventDefault();
    if (TURNS[event.key]) {
      insert.dispatchEvent(new CustomEvent("turn", { detail: TURNS[event.key] }));
    }
  }
});
