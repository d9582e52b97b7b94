// Full screen for a projector. Leaving a page ends it, so while it lasts the next page opens in a frame over this one.

const screen = (frameElement ? parent : window).document;
const button = document.getElementById("full-screen");

// It lets go of the focus, or the next Space would press it again.
button.hidden = !screen.fullscreenEnabled;
button.addEventListener("click", () => {
  button.blur();
  if (screen.fullscreenElement) {
    screen.exitFullscreen();
  } else {
    screen.documentElement.requestFullscreen();
  }
});

// What a form leads to may not be framed.
if (frameElement) {
  document.querySelectorAll("form[method=post], #slide a").forEach((each) => (each.target = "_top"));
}

/** Goes to another page of the projector, which must allow itself to be framed. */
export function project(address) {
  if (!document.fullscreenElement) {
    location.assign(address);
    return;
  }
  const frame = Object.assign(document.createElement("iframe"), { src: address, className: "projected", title: document.title });
  frame.addEventListener("load", () => frame.contentWindow.focus());
  // A frame that failed to load shows no document.
  document.addEventListener("fullscreenchange", () => location.assign(frame.contentDocument?.URL.startsWith("http") ? frame.contentDocument.URL : address));
  document.querySelector("main").hidden = true;
  document.body.append(frame);
}
