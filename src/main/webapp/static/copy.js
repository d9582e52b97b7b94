// Shows the buttons that copy the text of a field or a listing. Where that is cut short, data-whole says where the rest is.

import { request } from "./requests.js";

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain HTTP, which is what a classroom has, there is no navigator.clipboard. The older way copies a selection.
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { className: "clipboard", readOnly: true, value: text });
    document.body.append(box);
    box.select();
    box.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    box.remove();
    focused.focus({ preventScroll: true });
    return copied;
  }
}

/** If the browser will not copy, the text is put where its user can. */
async function copyFor({ dataset }) {
  if (dataset.whole) {
    const reply = await request(dataset.whole).catch(() => null);
    return (reply?.ok && (await copy(reply.html))) || location.assign(dataset.whole);
  }
  const source = document.getElementById(dataset.copy);
  if (await copy(source.value ?? source.textContent)) {
    return true;
  }
  source.scrollIntoView({ block: "center" });
  return source.select ? source.select() : getSelection().selectAllChildren(source);
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const words = button.querySelector("span") ?? button;
  const label = words.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    if (await copyFor(button)) {
      words.textContent = button.dataset.done;
      button.classList.add("done");
      setTimeout(() => {
        words.textContent = label;
        button.classList.remove("done");
      }, 2000);
    }
  });
}
