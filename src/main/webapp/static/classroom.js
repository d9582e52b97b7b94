// Keeps a page of a class up to date. It asks for its own address with after=, and the server answers when there is news.

import { addSliders } from "./fold.js";
import { showPage } from "./pages.js";
import { signFor } from "./requests.js";

/** The server answers within 25 s, so a longer silence is a dead connection. */
const MILLIS_A_WAIT = 30000;
const MILLIS_A_POST = 8000;
const MILLIS_BEFORE_A_RETRY = 1500;

/** A page that counts votes would otherwise be drawn once for each. */
const MILLIS_BETWEEN_COUNTS = 400;

const live = document.getElementById("live");
const problem = document.getElementById("problem");
const sign = signFor(live);
const countsVotes = live.dataset.everything === "true";
let waiting = new AbortController();
let posts = Promise.resolve();
let pagesShown = 0;
let mayWait = true;
let leaving = false;

// Its twin's address has after= in it, and would keep the reader waiting.
document.getElementById("other-language")?.removeAttribute("data-live");

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Gives null if the server did not answer, or said that it may later. */
async function load(address, options, millis, giveUp = new AbortController()) {
  const timer = setTimeout(() => giveUp.abort(), millis);
  const shownBefore = pagesShown;
  try {
    const response = await fetch(address, { ...options, signal: giveUp.signal });
    const html = await response.text();
    const page = new DOMParser().parseFromString(html, "text/html");
    return response.status >= 500 || response.status === 429 ? null : { ok: response.ok, html, page, shownBefore };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** Gives false for a reply that is some other page, as when the class was deleted or the pupil removed. */
function show({ html, page, shownBefore }) {
  const next = page.getElementById("live")?.dataset;
  if (!next) {
    return false;
  }
  if (shownBefore !== pagesShown && Number(next.activity) < Number(live.dataset.activity)) {
    return true;
  }
  if (next.version !== live.dataset.version) {
    problem.hidden = true;
  }
  const focused = document.activeElement.id;
  const headline = document.getElementById("headline")?.textContent;
  // A name that is being edited stays as it is, and so does a slide that has been folded or scrolled.
  const slide = document.getElementById("slide");
  const sameSlide = slide && slide.dataset.path === page.getElementById("slide")?.dataset.path;
  const inUse = (sameSlide ? slide : document.querySelector("th details[open]"))?.closest("[data-live]");
  inUse?.removeAttribute("data-live");
  showPage(html, next.here);
  inUse?.setAttribute("data-live", "");
  if (!sameSlide) {
    addSliders();
  }
  pagesShown++;
  history.replaceState(null, "", next.here);
  document.getElementById(focused)?.focus({ preventScroll: true });
  announce(document.getElementById("headline")?.textContent, headline);
  return true;
}

function announce(now, before) {
  if (now !== before) {
    document.getElementById("spoken")?.replaceChildren(now ?? "");
    // A pupil who scrolled down to vote would miss the result, and then the next question.
    document.querySelector(".phone .round #headline")?.scrollIntoView({ block: "nearest" });
  }
}

/** After a break it asks without waiting, so that the sign goes as soon as the server is back. */
async function follow() {
  for (;;) {
    const address = new URL(live.dataset.here, location.href);
    if (mayWait) {
      address.searchParams.set("after", live.dataset.version);
      address.searchParams.set("activity", live.dataset.activity);
    }
    waiting = new AbortController();
    const loading = load(address, {}, mayWait ? MILLIS_A_WAIT : MILLIS_A_POST, waiting);
    mayWait = true;
    const reply = await loading;
    if (!mayWait) {
      continue;
    }
    if (reply) {
      sign.done();
      if (!show(reply)) {
        // The news that a class is gone may come before the reply to the form that deleted it, and must not cancel that.
        if (!leaving) {
          location.replace(live.dataset.here);
        }
        return;
      }
      await pause(countsVotes ? MILLIS_BETWEEN_COUNTS : 0);
    } else {
      mayWait = false;
      sign.failed(afresh);
      await pause(MILLIS_BEFORE_A_RETRY * (0.5 + Math.random()));
    }
  }
}

function afresh() {
  mayWait = false;
  waiting.abort();
}

/** Posts go one at a time, in order. One that is safe to repeat, as a vote is, is sent until the server has judged it. */
export function post(address, fields, surely) {
  posts = posts.then(async () => {
    const send = () => load(address, { method: "POST", body: new URLSearchParams(fields) }, MILLIS_A_POST);
    sign.busy();
    let reply = await send();
    while (!reply && surely) {
      sign.failed(afresh);
      await pause(MILLIS_BEFORE_A_RETRY);
      reply = await send();
    }
    if (!reply) {
      sign.failed(afresh);
      return;
    }
    sign.done();
    show(reply);
    problem.textContent = reply.page.querySelector("#problem, .error-page h1 + p")?.textContent;
    problem.hidden = reply.ok;
  });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if ("send" in form.dataset && submitter) {
    event.preventDefault();
    submitter.classList.toggle("sending", form.dataset.send === "surely");
    post(form.action, [...new FormData(form), [submitter.name, submitter.value]], form.dataset.send === "surely");
  } else {
    leaving = true;
  }
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go][href]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    live.dataset.here = link.href;
    afresh();
  }
});

// A locked phone's connection dies without a word.
addEventListener("online", afresh);
document.addEventListener("visibilitychange", () => document.hidden || afresh());
follow();
