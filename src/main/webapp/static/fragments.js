// Lets the player fetch only what differs between two steps, and brings the rest of the page along.

const STEP_FIELD = /([?&;]step=)[0-9]+/;

/** Where to get the HTML for an address while another is on show: a fragment, or for another start the whole page. */
export function source(address, shown) {
  const query = new URL(address, location.href).searchParams;
  if (query.get("start") !== new URL(shown, location.href).searchParams.get("start")) {
    return address;
  }
  if (document.getElementById("table") && !rowOf(query.get("step"))) {
    query.set("table", "");
  }
  return `${document.getElementById("stage").dataset.fragment}?${query}`;
}

/** Points a part of the page that the fragment leaves out at the step of an address. */
export function follow(element, address) {
  const url = new URL(address, location.href);
  const step = url.searchParams.get("step");
  if (element.id === "table") {
    element.querySelector("tr[aria-current]")?.removeAttribute("aria-current");
    rowOf(step)?.setAttribute("aria-current", "step");
  } else if (element.hreflang) {
    url.searchParams.set("lang", element.hreflang);
    element.setAttribute("href", url.search);
  } else {
    for (const part of [element, ...element.querySelectorAll("[href]")]) {
      for (const name of ["href", "action", "value"].filter((each) => part.hasAttribute(each))) {
        part.setAttribute(name, part.getAttribute(name).replace(STEP_FIELD, `$1${Number(step)}`));
      }
    }
  }
}

function rowOf(step) {
  return document.querySelector(`#table [data-row="${Number(step)}"]`);
}
