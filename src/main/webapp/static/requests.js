// Requests that cannot hang, and the sign that says when one is slow or has failed.

/** How long each try may take. The second is patient, since a large input may have to be solved first. */
const MILLIS_A_TRY = [4000, 10000];

/** A reply that comes sooner needs no sign. */
const MILLIS_BEFORE_THE_SIGN = 400;

/** Gives the reply's `ok`, `url` and `html`, or throws if none came. The request must be safe to send twice. */
export async function request(address, options = {}, [millis, ...later] = MILLIS_A_TRY) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), millis);
  try {
    const response = await fetch(address, { ...options, signal: giveUp.signal });
    return { ok: response.ok, url: response.url, html: await response.text() };
  } catch (failure) {
    if (later.length === 0) {
      throw failure;
    }
    return request(address, options, later);
  } finally {
    clearTimeout(timer);
  }
}

/** The sign for one part of a page, whose data-busy, data-failed and data-retry give its words. */
export function signFor(part) {
  const sign = Object.assign(document.createElement("p"), { id: "sign", className: "sign" });
  sign.setAttribute("role", "status");
  document.body.append(sign);
  let timer = null;

  function show(state, ...content) {
    clearTimeout(timer);
    timer = null;
    sign.dataset.state = state;
    sign.replaceChildren(...content);
  }

  return {
    busy() {
      if (sign.dataset.state === "failed") {
        show("");
      }
      timer ??= setTimeout(show, MILLIS_BEFORE_THE_SIGN, "busy", part.dataset.busy);
    },
    done: () => show(""),
    failed(retry) {
      const button = Object.assign(document.createElement("button"), { className: "button", textContent: part.dataset.retry });
      button.addEventListener("click", retry);
      show("failed", part.dataset.failed, button);
    },
  };
}
