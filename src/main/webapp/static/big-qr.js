// Puts a projector's large QR code away.

const code = document.querySelector(".big-qr");

// It lets go of the focus, or the next Space would press it again.
code.querySelector("summary").addEventListener("click", (event) => event.currentTarget.blur());
code.querySelector("div").addEventListener("click", (event) => event.target.matches("div, img") && (code.open = false));
// A clicker has no Esc, and a step taken behind the code would be missed. The document hears a key before the player.
document.addEventListener("keydown", (event) => {
  if (code.open && /^(Escape| |Home|End|Page.+|Arrow.+)$/.test(event.key) && !event.altKey && !event.metaKey) {
    event.preventDefault();
    code.open = false;
  }
});
