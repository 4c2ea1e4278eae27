const MOST_MATCHES = 8;

const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\s_\-\p{M}]/gu, "");

/** Tags with a spelling that holds the text: exact matches first, then those that start with it, by use. */
function search(text) {
  const wanted = folded(text);
  const closeness = ({ spelling }) => {
    const candidate = folded(spelling);
    return sum([candidate.includes(wanted), candidate.startsWith(wanted), candidate === wanted, spelling === text]);
  };
  return data.tags
    .map((tag) => ({ ...tag, score: Math.max(...tag.spellings.map(closeness)) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_MATCHES);
}

function connectSearch(form) {
  const [input, matches] = [form.querySelector("input"), form.querySelector(".matches")];
  const match = ({ tag, uses }) => html("a", { href: addressOf([tag]) }, tagName(tag), html("small", {}, number(uses)));
  const nothing = `No such tag among the ${number(data.tags.length)} on this page.`;

  input.addEventListener("input", () => {
    const text = input.value.trim();
    const found = text ? search(text).map(match) : [];
    matches.replaceChildren(...(text && !found.length ? [note(nothing)] : found));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    matches.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...matches.querySelectorAll("a")];
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  // Safari gives a clicked link no focus, which would hide the list before the click lands.
  matches.addEventListener("mousedown", (event) => event.preventDefault());
  matches.addEventListener("click", () => {
    input.value = "";
    document.activeElement.blur();
  });
  input.addEventListener("focus", () => input.value || matches.replaceChildren());
}
