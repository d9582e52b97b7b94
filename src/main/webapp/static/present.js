// The projector's extras: full screen, and putting the QR code away.

const fullScreen = document.getElementById("full-screen");
const code = document.querySelector(".big-qr");

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  // Otherwise the space bar would press this button again, and not play.
  fullScreen.blur();
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
});

code.querySelector("img").addEventListener("click", () => (code.open = false));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    code.open = false;
  }
});
