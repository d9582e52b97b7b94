// Moves between the practice views without reloading, and animates each step as its answer is shown.

import { animate } from "./motion.js";
import { showPage } from "./pages.js";
import { request, signFor } from "./requests.js";

const MILLIS_A_STEP = 1400;

/** A new view takes no taps for this long, or the second of a double tap would press whatever has come under the finger. */
const MILLIS_OF_A_DOUBLE_TAP = 600;

const quiz = document.getElementById("quiz");
const sign = signFor(quiz);
let shown = here();
let waiting = false;

function here() {
  return location.pathname + location.search;
}

/**
 * No page is kept, since each has the score. A guess may be sent twice, since only the first counts. If the server
 * refuses, `unaided` leaves the browser to ask and to show why.
 */
async function go(address, options, unaided) {
  if (waiting) {
    return;
  }
  waiting = true;
  sign.busy();
  const reply = await request(address, options).catch(() => null);
  waiting = false;
  if (reply === null) {
    sign.failed(() => go(address, options, unaided));
    return;
  }
  sign.done();
  if (reply.ok) {
    show(reply, options.method === "POST");
  } else {
    unaided();
  }
}

function show({ html, url }, animated) {
  const before = quiz.querySelector(".figure");
  if (!showPage(html, url)) {
    return;
  }
  history.pushState(null, "", `${url}#quiz`);
  shown = here();
  quiz.classList.add("fresh");
  setTimeout(() => quiz.classList.remove("fresh"), MILLIS_OF_A_DOUBLE_TAP);
  quiz.scrollIntoView();
  quiz.querySelector("#headline").focus({ preventScroll: true });
  if (animated) {
    animate(quiz.querySelector(".picture"), before, MILLIS_A_STEP);
  }
}

quiz.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "guess") {
    event.preventDefault();
    go(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }, () => form.submit());
  }
});

quiz.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    go(link.href, {}, () => location.assign(link.href));
  }
});

addEventListener("popstate", () => {
  if (here() !== shown) {
    location.reload();
  }
});
