// The projector's extras: full screen, and putting the QR code away.

const fullScreen = document.getElementById("full-screen");
const code = document.querySelector(".big-qr");

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
});

code.querySelector("img").addEventListener("click", () => (code.open = false));
// A clicker has no Esc, and a step taken behind the code would be missed. The document hears a key before the player.
document.addEventListener("keydown", (event) => {
  if (code.open && /^(Escape| |Home|End|Page.+|Arrow.+)$/.test(event.key) && !event.altKey && !event.metaKey) {
    event.preventDefault();
    code.open = false;
  }
});
