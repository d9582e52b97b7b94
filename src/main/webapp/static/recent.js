// Remembers the results, diagnoses and sets that this browser has opened, and lists them on the home page. The server is not told.

const MOST = 6;
const home = document.querySelector(".brand").pathname;
const key = `recent ${home}`;

/** Storage may be switched off, or hold what we did not write. */
function read() {
  try {
    return JSON.parse(localStorage.getItem(key)).filter(({ path }) => /^[rcs]\/\w+$/.test(path));
  } catch {
    return [];
  }
}

function write(links) {
  try {
    localStorage.setItem(key, JSON.stringify(links));
  } catch {
    // Then there is no list.
  }
}

/** Each link is listed once, at the step where it was left. */
function remember(path) {
  const query = new URLSearchParams(location.search);
  query.delete("lang");
  const link = { path, query: String(query), title: document.title.replace(/ · Dice Lab$/, "") };
  write([link, ...read().filter((other) => other.path !== path)].slice(0, MOST));
}

function list(section) {
  const items = read().map(({ path, query, title }) => {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href: home + path + (query && `?${query}`), textContent: title }));
    return item;
  });
  section.querySelector("ul").replaceChildren(...items);
  section.hidden = items.length === 0;
}

const section = document.getElementById("recent");
const path = location.pathname.slice(home.length).toLowerCase();
if (section) {
  list(section);
  addEventListener("pageshow", () => list(section));
  addEventListener("storage", () => list(section));
  section.querySelector("button").addEventListener("click", () => {
    write([]);
    list(section);
  });
} else if (/^[rcs]\/\w+$/.test(path) && !document.querySelector(".error-page")) {
  remember(path);
  addEventListener("stepshown", () => remember(path));
}
