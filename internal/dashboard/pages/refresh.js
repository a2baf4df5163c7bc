// Keeps the page fresh. It edits the page in place, so scrolling, focus, typing and opened details survive.
const interval = 5000;

function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  if (!old.attributes) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const olds = [...old.childNodes], freshes = [...fresh.childNodes];
  freshes.forEach((child, i) => (i < olds.length ? update(olds[i], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

function show(page) {
  const focused = document.activeElement, target = focused.getAttribute("href"), section = focused.closest("[id]");
  update(document.getElementById("live"), page.getElementById("live"));
  // Rows change places, and the focus goes with its link.
  if (target && (!focused.isConnected || focused.getAttribute("href") !== target)) {
    section.querySelector(`a[href="${CSS.escape(target)}"]`)?.focus({ preventScroll: true });
  }
}

// load says what went wrong, if anything did.
async function load() {
  try {
    const response = await fetch(location.origin + location.pathname + location.search, { signal: AbortSignal.timeout(2 * interval) });
    if (!response.ok) return `The server answers with error ${response.status}.`;
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return "The server cannot be reached.";
  }
}

let timer;
async function refresh() {
  if (document.hidden) return;
  const problem = await load(), offline = document.getElementById("offline");
  const warning = problem ? `${problem} What you see is out of date. Trying again…` : "";
  if (offline.textContent !== warning) offline.textContent = warning;
  clearTimeout(timer);
  timer = setTimeout(refresh, interval);
}
timer = setTimeout(refresh, interval);
document.addEventListener("visibilitychange", refresh);
