// Adds a slider to each shape that folds, and lets it be turned by dragging. The radio buttons are the slider's stops, and
// the style sheet does the geometry.

const DEGREES_PER_PIXEL = 0.6;

function addSlider(folder) {
  const slider = folder.querySelector("[type=range]");
  const stops = [...folder.elements.fold];

  slider.hidden = false;
  slider.addEventListener("input", () => {
    folder.classList.add("sliding");
    folder.style.setProperty("--progress", slider.value);
    for (const stop of stops) {
      stop.checked = Number(stop.value) === slider.valueAsNumber;
    }
  });
  // Beside a player, these keys would take a step instead.
  slider.addEventListener("keydown", (event) => folder.closest("#insert") && /^(Arrow|Home|End)/.test(event.key) && event.stopPropagation());
  for (const stop of stops) {
    stop.addEventListener("change", () => {
      folder.classList.remove("sliding");
      folder.style.removeProperty("--progress");
      folder.style.removeProperty("--dragged");
      slider.value = stop.value;
    });
  }
}

function addDragging(folder) {
  const shape = folder.querySelector(".folding");
  let from = 0;

  shape.classList.add("turns");
  shape.addEventListener("pointerdown", (event) => {
    from = event.clientX - Number(folder.style.getPropertyValue("--dragged")) / DEGREES_PER_PIXEL;
    shape.setPointerCapture(event.pointerId);
  });
  shape.addEventListener("pointermove", (event) => {
    if (shape.hasPointerCapture(event.pointerId)) {
      folder.style.setProperty("--dragged", (event.clientX - from) * DEGREES_PER_PIXEL);
    }
  });
}

/** Takes a folder to its next stop, or its last one. Gives false if there is none. */
function advance(folder, by) {
  const reached = folder.querySelector("[type=range]").valueAsNumber;
  const stop = folder.elements.fold[by > 0 ? Math.floor(reached) + 1 : Math.ceil(reached) - 1];
  stop?.click();
  return Boolean(stop);
}

export function addSliders() {
  for (const folder of document.querySelectorAll(".folder")) {
    addSlider(folder);
    addDragging(folder);
  }
}

// On a projector, a clicker folds one shape after another.
document.getElementById("insert")?.addEventListener("turn", ({ detail: by, currentTarget }) => {
  const folders = [...currentTarget.querySelectorAll(".folder")];
  (by > 0 ? folders : folders.reverse()).some((folder) => advance(folder, by));
});

addSliders();
