// Keeps typed text across a change of language, and takes the caret to the place that an error names.

const KEY = "typed";
const FIELDS = "textarea[id]:not([readonly]), input[id][name]:is([type=text], [type=number], :not([type])), #editor input[id]";

function isEdited(field) {
  return field.type === "checkbox" ? field.checked || field.defaultChecked : field.value !== field.defaultValue;
}

function keepTyped() {
  const edited = [...document.querySelectorAll(FIELDS)].filter((field) => isEdited(field) && !field.closest("#stage"));
  const values = edited.map((field) => [field.id, field.value, field.checked]);
  sessionStorage.setItem(KEY, JSON.stringify({ path: location.pathname, values }));
}

function restoreTyped() {
  const typed = JSON.parse(sessionStorage.getItem(KEY));
  sessionStorage.removeItem(KEY);
  for (const [id, value, checked] of typed?.path === location.pathname ? typed.values : []) {
    const field = document.getElementById(id);
    if (field) {
      Object.assign(field, { value, checked });
    }
  }
}

function select(box, line, column, length) {
  const lines = box.value.split("\n");
  const from = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, column);
  box.focus();
  box.setSelectionRange(from, from + length);
  // A browser does not scroll to a selection that a script makes. The box's font has one width for all digits.
  const longest = lines.reduce((most, each) => Math.max(most, each.length), 1);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
  box.scrollLeft = (box.scrollWidth * column) / longest - box.clientWidth / 2;
}

document.querySelector("a[data-place]")?.addEventListener("click", (event) => {
  const link = event.currentTarget;
  const box = document.getElementById(link.hash.slice(1));
  if (box instanceof HTMLTextAreaElement) {
    event.preventDefault();
    select(box, ...link.dataset.place.split(" ").map(Number));
  }
});

document.querySelector("a#other-language")?.addEventListener("click", (event) => {
  try {
    keepTyped();
  } catch {
    // Storage is blocked or full. The text stays here, and the other language opens beside it.
    event.currentTarget.target = "_blank";
  }
});

try {
  restoreTyped();
} catch {
  // Where storage is blocked, nothing was kept.
}
