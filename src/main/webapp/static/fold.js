// Adds a slider to the folding net. The radio buttons are its stops, and the style sheet does the geometry.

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
  for (const stop of stops) {
    stop.addEventListener("change", () => {
      folder.classList.remove("sliding");
      folder.style.removeProperty("--progress");
      slider.value = stop.value;
    });
  }
}

export function addSliders() {
  document.querySelectorAll(".folder").forEach(addSlider);
}

addSliders();
