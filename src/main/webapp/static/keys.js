// Decides which key presses are the player's, and which belong to the control that has the focus.

/** A control that was clicked keeps the focus by accident, so it has no claim on the keys. */
let clicked = null;

/** A clicker's keys always step, except in a text box. */
function isTaken({ target, key }) {
  if (!(target instanceof Element) || target === clicked) {
    return false;
  }
  if (key.startsWith("Page")) {
    return target.matches("textarea");
  }
  return target.matches("textarea, select, input:not([type=range], [readonly])") || (key === " " && target.matches("button, summary"));
}

/** Calls the action that is named for a key, and tells it whether the key is being held down. */
export function onKeys(actions) {
  addEventListener("pointerdown", (event) => (clicked = event.target.closest("button, summary, select")));
  // Firefox presses a focused button when Space comes up, whatever was done as it went down.
  addEventListener("keyup", (event) => event.key === " " && event.target === clicked && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") {
      clicked = null;
    }
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (actions[event.key] && !modified && !event.defaultPrevented && !isTaken(event)) {
      event.preventDefault();
      actions[event.key](event.repeat);
    }
  });
}
