// Lets the player fetch only what differs between two steps, and brings the rest of the page along.

const STEP_FIELD = /([?&;]step=)[0-9]+/;

/** Where to get the HTML for an address while another is on show: a fragment, if only the step differs. */
export function source(address, shown) {
  const query = new URL(address, location.href).searchParams;
  if (besideStep(address) !== besideStep(shown)) {
    return address;
  }
  const table = document.getElementById("table");
  if (table && !rowOf(table, query.get("step"))) {
    query.set("table", "");
  }
  return `${document.getElementById("stage").dataset.fragment}?${query}`;
}

/** Points a part of the page that the fragment leaves out at the step of an address. */
export function follow(element, address) {
  const url = new URL(address, location.href);
  const step = url.searchParams.get("step");
  if ("rows" in element.dataset) {
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    rowOf(element, step)?.setAttribute("aria-current", "step");
  } else if (element.dataset.link) {
    // The attribute names the one that holds the link.
    element.setAttribute(element.dataset.link, linkTo(step, element.getAttribute(element.dataset.link)));
  } else if ("link" in element.dataset) {
    element.textContent = linkTo(step, element.textContent);
  } else if (element.hreflang) {
    url.searchParams.set("lang", element.hreflang);
    element.setAttribute("href", url.search);
  } else if (!("stays" in element.dataset)) {
    for (const part of [element, ...element.querySelectorAll("[href]")]) {
      for (const name of ["href", "action", "value"].filter((each) => part.hasAttribute(each))) {
        part.setAttribute(name, part.getAttribute(name).replace(STEP_FIELD, `$1${Number(step)}`));
      }
    }
  }
}

/** A link to hand on ends with its step, and leaves out step 0. */
function linkTo(step, link) {
  const bare = link.replace(STEP_FIELD, "");
  return Number(step) ? `${bare}${bare.includes("?") ? "&" : "?"}step=${Number(step)}` : bare;
}

function besideStep(address) {
  const query = new URL(address, location.href).searchParams;
  query.delete("step");
  query.sort();
  return String(query);
}

function rowOf(rows, step) {
  return rows.querySelector(`[data-row="${Number(step)}"]`);
}
