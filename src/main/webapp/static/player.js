// Steps through a result without reloading: links, keys, the scrubber, playing, and the browser's history.

import { onKeys } from "./keys.js";
import { animate } from "./motion.js";
import { follow, source } from "./fragments.js";
import { fetchPage, showPage } from "./pages.js";
import { signFor } from "./requests.js";
import "./menus.js";

const MILLIS_A_STEP = 1800;

/** The pace of a held key or a drag. Safari refuses to change the address more than 100 times in 10 seconds. */
const MILLIS_A_HURRIED_STEP = 120;

const [stage, picture, play, scrubber, speed, goTo, stepField] = [
  "stage", "picture", "play", "scrubber", "speed", "go-to", "step",
].map((id) => document.getElementById(id));
const lastStep = Number(stage.dataset.last);
const sign = signFor(stage);

/** A frame shares its history with its host, whose Back button should leave the host's page. */
const PUSH = window === top && !document.querySelector(".embed") ? "pushState" : "replaceState";

/** The address of the step on show, and of the latest one asked for. Keys count from the latter. */
let shown = here();
let wanted = shown;
let playing = false;
let timer;
let scrubbing = false;
let scrubTimer = null;
let shownAt = 0;
let typing = false;

function here() {
  return location.pathname + location.search;
}

function stepOf(address) {
  return Number(new URL(address, location.href).searchParams.get("step"));
}

function addressOf(step, like = wanted) {
  const url = new URL(like, location.href);
  url.searchParams.set("step", Math.max(0, Math.min(step, lastStep)));
  return url.pathname + url.search.replaceAll("%2C", ",");
}

/** Shows the step at an address, unless another is asked for meanwhile. `record` is what to do to the history. */
async function go(address, record = PUSH, animated = true) {
  wanted = address;
  sign.busy();
  const html = address === shown ? null : await fetchPage(source(address, shown)).catch(() => null);
  if (wanted !== address) {
    return;
  }
  sign.done();
  if (address === shown) {
    return;
  }
  if (html === null) {
    fail(address);
    return;
  }
  const before = picture.firstElementChild;
  const isNext = addressOf(stepOf(shown) + 1, shown) === address;
  if (!showPage(html, address, follow)) {
    return;
  }
  shown = address;
  shownAt = performance.now();
  if (here() !== address) {
    history[record](null, "", address);
  }
  showNumber();
  centreStrip();
  dispatchEvent(new Event("stepshown"));
  if (isNext && animated) {
    animate(picture, before, (MILLIS_A_STEP / speed.value) * 0.6);
  }
  fetchPage(source(addressOf(stepOf(address) + 1), shown));
}

function fail(address) {
  pause();
  wanted = shown;
  history.replaceState(null, "", shown);
  showNumber();
  sign.failed(() => go(address));
}

/** The style sheet does this too, but not every browser snaps again when the mark moves. */
function centreStrip() {
  const current = document.querySelector("#strip [aria-current]");
  current?.parentElement.scrollTo(current.offsetLeft - (current.parentElement.clientWidth - current.offsetWidth) / 2, 0);
}

function showNumber() {
  if (!typing) {
    stepField.value = stepOf(shown);
  }
  if (!scrubbing) {
    scrubber.value = stepOf(shown);
  }
}

/** A held key waits for each step to show, and is one entry in the history. */
function step(to, held = false) {
  pause();
  typing = false;
  const tooSoon = held && (wanted !== shown || performance.now() - shownAt < MILLIS_A_HURRIED_STEP);
  // A set goes on to its next item. Only a step that is on show can be stepped past.
  if (!held && wanted === shown && Math.abs(to - stepOf(shown)) === 1 && (to < 0 || to > lastStep)) {
    dispatchEvent(new CustomEvent("steppedpast", { detail: to - stepOf(shown) }));
  }
  if (!tooSoon && Math.max(0, Math.min(to, lastStep)) !== stepOf(wanted)) {
    go(addressOf(to), held ? "replaceState" : PUSH, !held);
  }
}

/** A whole run of playing is one entry in the history. At the end, it starts again. */
async function advance(record) {
  const run = playing;
  await go(addressOf(stepOf(wanted) === lastStep ? 0 : stepOf(wanted) + 1), record);
  if (playing !== run) {
    return;
  }
  if (stepOf(shown) === lastStep) {
    pause();
  } else {
    timer = setTimeout(advance, MILLIS_A_STEP / speed.value, "replaceState");
  }
}

export function pause() {
  playing = false;
  clearTimeout(timer);
  play.setAttribute("aria-pressed", "false");
}

function toggle() {
  if (playing) {
    pause();
  } else {
    // A fresh object, by which a run knows that it is still the current one.
    playing = {};
    play.setAttribute("aria-pressed", "true");
    advance(PUSH);
  }
}

const forward = (held) => step(stepOf(wanted) + 1, held);
const back = (held) => step(stepOf(wanted) - 1, held);
onKeys({
  ArrowRight: forward,
  PageDown: forward,
  ArrowLeft: back,
  PageUp: back,
  Home: () => step(0),
  End: () => step(lastStep),
  " ": (held) => held || toggle(),
  // Where there is nothing to scroll, these step too.
  ...(document.querySelector(".present") && { ArrowDown: forward, ArrowUp: back }),
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[data-go][href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) {
    return;
  }
  event.preventDefault();
  if (link.rel) {
    (link.rel === "next" ? forward : back)();
    return;
  }
  pause();
  go(link.pathname + link.search);
  // A row is chosen to be looked at, so bring the picture back if it is out of sight.
  if (link.closest("tbody") && picture.getBoundingClientRect().bottom < 0) {
    picture.scrollIntoView({ block: "center" });
  }
});

addEventListener("popstate", () => {
  pause();
  go(here(), "replaceState");
});

// A browser may keep this page as it is, and bring it back with its fields reset.
addEventListener("pagehide", () => {
  pause();
  wanted = shown;
  sign.done();
});
addEventListener("pageshow", (event) => event.persisted && showNumber());

// A step that is already on its way must not overwrite what is being typed.
for (const start of ["focus", "input"]) {
  stepField.addEventListener(start, () => {
    pause();
    typing = true;
  });
}
stepField.addEventListener("blur", () => (typing = false));

goTo.addEventListener("submit", (event) => {
  event.preventDefault();
  step(stepField.valueAsNumber);
  // In the box the arrow keys would move the caret, and a phone's keyboard would hide the picture.
  scrubber.focus({ preventScroll: true });
});

function followScrubber() {
  clearTimeout(scrubTimer);
  scrubTimer = null;
  go(addressOf(scrubber.valueAsNumber), "replaceState", false);
}

// One drag is one entry in the history.
scrubber.addEventListener("input", () => {
  pause();
  if (!scrubbing) {
    history[PUSH](null, "", shown);
  }
  scrubbing = true;
  scrubTimer ??= setTimeout(followScrubber, MILLIS_A_HURRIED_STEP);
});
// A drag that ends where it began is no change.
for (const end of ["change", "pointerup", "blur"]) {
  scrubber.addEventListener(end, () => {
    if (scrubbing) {
      scrubbing = false;
      followScrubber();
    }
  });
}

play.addEventListener("click", toggle);
centreStrip();
stage.querySelector("[data-needs-script]").hidden = false;
