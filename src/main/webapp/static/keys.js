// Decides which key presses are the player's, and which belong to the control that has the focus.

/** A control that was clicked keeps the focus by accident, so it has no claim on the keys. */
let clicked = null;

/** A choice in a menu replaces the menu, and the new one gets the focus. */
function wasClicked(control) {
  const menu = clicked?.closest(".menu");
  return control === clicked || (Boolean(menu) && control.closest(".menu")?.id === menu.id);
}

/** A clicker's keys always step, except in a text box. */
function isTaken({ target, key }) {
  if (!(target instanceof Element) || wasClicked(target)) {
    return false;
  }
  if (key.startsWith("Page")) {
    return target.matches("textarea");
  }
  return target.matches("textarea, select, input:not([type=range], [readonly])") || (key === " " && target.matches("button, summary"));
}

/** Calls the action that is named for a key, and tells it whether the key is being held down. */
export function onKeys(actions) {
  addEventListener("pointerdown", (event) => (clicked = event.target.closest("button, summary, select, .menu")));
  // Firefox presses a focused button when Space comes up, whatever was done as it went down.
  addEventListener("keyup", (event) => event.key === " " && wasClicked(event.target) && event.preventDefault());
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
