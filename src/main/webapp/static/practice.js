// Moves between the practice views without reloading, and animates each step as its answer is shown.

import { animate } from "./motion.js";
import { showPage } from "./pages.js";

const MILLIS_A_STEP = 1400;

const quiz = document.getElementById("quiz");
let shown = here();
let waiting = false;

function here() {
  return location.pathname + location.search;
}

/** No page is kept, since each has the score. If one does not come, the browser is left to ask and to say why. */
async function go(request, unaided) {
  if (waiting) {
    return;
  }
  waiting = true;
  const response = await fetch(request).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => null) : null;
  waiting = false;
  if (html === null) {
    unaided();
    return;
  }
  const before = quiz.querySelector(".figure");
  if (!showPage(html, response.url)) {
    return;
  }
  history.pushState(null, "", `${response.url}#quiz`);
  shown = here();
  quiz.scrollIntoView();
  quiz.querySelector("#headline").focus({ preventScroll: true });
  if (request.method === "POST") {
    animate(quiz.querySelector(".picture"), before, MILLIS_A_STEP);
  }
}

quiz.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "guess") {
    event.preventDefault();
    go(new Request(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }), () => form.submit());
  }
});

quiz.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    go(new Request(link.href), () => location.assign(link.href));
  }
});

addEventListener("popstate", () => {
  if (here() !== shown) {
    location.reload();
  }
});
