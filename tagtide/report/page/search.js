const MOST_MATCHES = 8;
/** Shorter text is near too many tags for one to be meant. */
const FEWEST_LETTERS = 4;

const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^\s*#(?=.)|\p{M}/gu, "")
    .split(/[\s_\-/]+/u)
    .filter(Boolean);
const withoutPlural = (text) => text.replace(/(ies|es|[sey])$/, "");

/** Whether `most` slips of the finger can turn one text into the other: a letter added, lost, wrong or swapped. */
function isWithin(most, one, other) {
  if (one === other) return true;
  if (most < Math.max(Math.abs(one.length - other.length), 1)) return false;
  let at = 0;
  while (one[at] === other[at]) at++;
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  const skips = [[1, 1], [1, 0], [0, 1], ...(isSwap ? [[2, 2]] : [])];
  return skips.some(([own, others]) => isWithin(most - 1, one.slice(at + own), other.slice(at + others)));
}

function formOf(text) {
  const words = wordsOf(text);
  return { text, words, folded: words.join("") || text };
}

/** The ways in which a spelling can match what was typed, closest first. */
const MATCHES = [
  ["same", (wanted, form) => form.text === wanted.text],
  ["same", (wanted, form) => form.folded === wanted.folded],
  ["near", (wanted, form) => wanted.isLong && withoutPlural(form.folded) === withoutPlural(wanted.folded)],
  ["near", (wanted, form) => wanted.isLong && form.folded.startsWith(wanted.folded)],
  ["near", (wanted, form) => wanted.isLong && isWithin(wanted.folded.length < 8 ? 1 : 2, form.folded, wanted.folded)],
  ["part", (wanted, form) => form.folded.startsWith(wanted.folded)],
  ["part", (wanted, form) => form.words.some((word) => word.startsWith(wanted.folded))],
  ["part", (wanted, form) => form.words.join(" ").includes(wanted.words.join(" ") || wanted.text)],
];

let searchIndex;

/** Tags that match the text, the closest first and then the most used. */
function search(text) {
  searchIndex ??= data.tags.map(({ tag, uses, spellings }) => ({
    tag,
    uses,
    forms: [...new Set([tag, ...spellings])].map(formOf),
  }));
  const wanted = formOf(text);
  wanted.isLong = wanted.folded.length >= FEWEST_LETTERS;
  return searchIndex
    .map(({ tag, uses, forms }) => ({
      tag,
      uses,
      rank: MATCHES.findIndex(([, test]) => forms.some((form) => test(wanted, form))),
    }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map((match) => ({ ...match, kind: MATCHES[match.rank][0] }));
}

/** The tag that an address means by `text`, and a notice if that is a guess or there is none. */
function resolve(text) {
  if (subjectOf([text])) return { tag: text };
  const [best, ...others] = search(text);
  if (best?.kind === "same") return { tag: best.tag };
  const scope =
    overview.tags > data.tags.length ? `Of the ${number(data.tags.length)} tags on this page, none` : "No tag";
  const missing = [`${scope} is spelled “`, tagName(text), "”."];
  const offer = (words, matches) =>
    matches.length > 0 && [words, listed(matches.slice(0, 3 * MOST_MATCHES).map(({ tag }) => tagLink(tag))), "."];
  if (best?.kind === "near") {
    return {
      tag: best.tag,
      notice: empty(missing, " The nearest is ", tagName(best.tag), ".", offer(" See also ", others.slice(0, 4))),
    };
  }
  return { notice: empty(missing, offer(" It is a part of ", best ? [best, ...others] : [])) };
}

/** `addressFor` says where a chosen tag leads. */
function searchBox(label, addressFor) {
  const matches = html("div", { class: "matches", "aria-live": "polite" });
  const input = html("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
  });
  const match = ({ tag, uses }) => link(addressFor(tag), tagName(tag), html("small", {}, number(uses)));

  function suggest() {
    const text = input.value.trim();
    const found = text ? search(text).slice(0, MOST_MATCHES) : [];
    refill(matches, text && !found.length ? note("No tag on this page is like that.") : found.map(match));
  }
  function close() {
    input.value = "";
    // Not at once: a link that is taken off the page leads nowhere.
    setTimeout(suggest);
  }
  function submit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    const { tag, notice } = resolve(text);
    close();
    location.hash = addressFor(notice ? text : tag);
  }
  function move(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...matches.querySelectorAll("a")];
    stops[stops.indexOf(event.target) + step]?.focus();
  }
  // Safari gives a clicked link no focus, which would hide the list before the click lands.
  fill(matches, { onmousedown: (event) => event.preventDefault(), onclick: close }, []);
  return html("form", { role: "search", oninput: suggest, onsubmit: submit, onkeydown: move }, input, matches);
}
