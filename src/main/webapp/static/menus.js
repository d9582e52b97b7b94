// Closes an open menu on Escape, or on a click elsewhere.

function close(spared) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    menu.open = menu.contains(spared);
  }
}

addEventListener("click", (event) => close(event.target));
addEventListener("keydown", (event) => event.key === "Escape" && close(null));
