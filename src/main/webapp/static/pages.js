// Fetches the server's own HTML for a step, and copies its parts into this page. That is why no script knows the rules.

import { request } from "./requests.js";

const KEPT = 12;
const recent = new Map();

async function load(address) {
  const { ok, html } = await request(address);
  if (!ok) {
    throw new Error(`${address} was refused`);
  }
  return html;
}

/** The HTML at an address. The last few are kept; failures are not. */
export function fetchPage(address) {
  if (!recent.has(address)) {
    const page = load(address);
    page.catch(() => recent.delete(address));
    recent.set(address, page);
    if (recent.size > KEPT) {
      recent.delete(recent.keys().next().value);
    }
  }
  return recent.get(address);
}

/**
 * Makes each data-live element like its twin in the HTML. The element itself stays, and so keeps the focus. One that
 * has no twin, since the HTML is a fragment, is handed to `follow`, if there is one.
 * If the language has been changed since this page came, as in another tab, it loads the address whole and gives false.
 */
export function showPage(html, address, follow) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (page.documentElement.lang !== document.documentElement.lang) {
    location[window === top ? "assign" : "replace"](address);
    return false;
  }
  document.title = page.title;
  for (const element of document.querySelectorAll("[data-live]")) {
    const twin = page.getElementById(element.id);
    if (twin) {
      copy(twin, element);
    } else {
      follow?.(element, address);
    }
  }
  return true;
}

function copy(twin, element) {
  const heldFocus = element !== document.activeElement && element.contains(document.activeElement);
  const focusedId = document.activeElement.closest("[id]")?.id;
  const scrolled = element.querySelector(".scrolls")?.scrollLeft;
  for (const name of element.getAttributeNames()) {
    if (!twin.hasAttribute(name)) {
      element.removeAttribute(name);
    }
  }
  for (const { name, value } of twin.attributes) {
    element.setAttribute(name, value);
  }
  // Replacing what has not changed would swallow a click that is under way on it.
  if (element.innerHTML !== twin.innerHTML) {
    element.replaceChildren(...twin.childNodes);
  }
  element.querySelector(".scrolls")?.scrollTo(scrolled, 0);
  if (heldFocus) {
    const same = focusedId && element.querySelector(`a#${focusedId}, #${focusedId} > summary`);
    (same || element.querySelector("a[aria-current], [aria-current] a"))?.focus({ preventScroll: true });
  }
}
