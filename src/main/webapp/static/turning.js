// Shows a slide a little at a time: its net folds, its text scrolls and its answers open.

const all = (selector) => [...document.querySelectorAll(`#slide ${selector}`)];

function fold(by) {
  const stops = all("[name=fold]");
  const stop = stops[stops.findIndex((each) => each.checked) + by];
  stop?.click();
  return stop;
}

/** Brings more into view, unless there is none, or `until` is in view already. */
function scroll(by, until) {
  const slide = document.getElementById("slide");
  const view = slide.getBoundingClientRect();
  const beyond = by > 0 ? slide.scrollHeight - slide.clientHeight - slide.scrollTop : slide.scrollTop;
  const edge = until?.getBoundingClientRect();
  const hidden = edge ? Math.min(beyond, by > 0 ? edge.bottom - view.bottom : view.top - edge.top) : beyond;
  if (hidden > 24) {
    slide.scrollBy(0, by * Math.min(hidden + 16, view.height * 0.8));
  }
  return hidden > 24;
}

/** Gives false if there was nothing more to show, or to take back. */
export function turn(by) {
  const answers = all("details.predict");
  const answer = by > 0 ? answers.find((each) => !each.open) : answers.filter((each) => each.open).pop();
  if ((by > 0 && fold(by)) || scroll(by, answer)) {
    return true;
  }
  if (answer) {
    answer.open = by > 0;
    scroll(by, answer);
    return true;
  }
  return by < 0 && Boolean(fold(by));
}

export function showAll(shown) {
  const slide = document.getElementById("slide");
  all("details.predict").forEach((each) => (each.open = shown));
  all("[name=fold]").at(shown ? -1 : 0)?.click();
  slide.scrollTo(0, shown ? slide.scrollHeight : 0);
}
