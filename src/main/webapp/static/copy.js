// Shows the buttons that copy the text of a field or a listing.

async function copy(source) {
  const text = source.value ?? source.textContent;
  if (source.select) {
    source.select();
  } else {
    getSelection().selectAllChildren(source);
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain HTTP, which is what a classroom has, there is no navigator.clipboard.
    const exactly = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", exactly, { once: true });
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    if (await copy(document.getElementById(button.dataset.copy))) {
      button.textContent = button.dataset.done;
      setTimeout(() => (button.textContent = label), 2000);
    }
  });
}
