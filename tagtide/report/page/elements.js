// Strings become text nodes here, and nothing sets innerHTML, so a tag is never read as markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const html = (name, attributes, ...children) => fill(document.createElement(name), attributes, children);
const svg = (name, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

function refill(node, ...children) {
  node.replaceChildren();
  return fill(node, {}, children);
}

const heading = (...children) => html("h1", { tabindex: -1 }, children);
const lede = (...children) => html("p", { class: "lede" }, children);
const paragraph = (...children) => html("p", {}, children);
const note = (...children) => html("p", { class: "note" }, children);
const empty = (...children) => html("p", { class: "empty" }, children);
const subheading = (text) => html("h3", {}, text);
const columns = (...children) => html("div", { class: "columns" }, children);
const chips = (...children) => html("div", { class: "chips" }, children);
const link = (href, ...children) => html("a", { href }, children);

const section = ({ title, about, ...attributes }, ...children) =>
  html("section", attributes, html("h2", {}, title), about && html("p", { class: "about" }, about), children);

function table(label, headings, rows) {
  const head = html(
    "tr",
    {},
    headings.map((text) => html("th", { scope: "col" }, text)),
  );
  const line = ([first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      rest.map((cell) => html("td", {}, cell)),
    );
  const whole = html("table", { "aria-label": label }, html("thead", {}, head), html("tbody", {}, rows.map(line)));
  return html("div", { class: "scroller", tabindex: 0 }, whole);
}

/** A button that fills `holder` with what `build` gives, and empties it again. */
function expander(holder, build, closedLabel, openLabel = closedLabel) {
  function toggle({ currentTarget: button, isTrusted }) {
    const opens = !holder.hasChildNodes();
    refill(holder, opens && build());
    fill(refill(button, opens ? openLabel : closedLabel), { "aria-expanded": opens }, []);
    if (!isTrusted) return;
    holder.querySelector("a, input, [tabindex]")?.focus({ preventScroll: true });
    if (!opens) button.scrollIntoView({ block: "nearest" });
  }
  return html("button", { "aria-expanded": false, onclick: toggle }, closedLabel);
}

const address = (name, values) => "#" + new URLSearchParams(values.map((value) => [name, value]));
const addressOf = (tags) => address("tag", tags);
const topicAddress = (topic) => address("topic", [topic]);
const compareAddress = (tags) => address("compare", tags.length ? [...new Set(tags)] : [""]);

const tagName = (tag) => html("bdi", {}, tag);
const tagLink = (tag) => link(addressOf([tag]), tagName(tag));
const joined = (parts, word = "with") =>
  parts.map((part, at) => [at > 0 && html("span", { class: "joiner" }, ` ${word} `), part]);

/** A link to the tag, if the page holds it. */
function tagChip(tag) {
  const attributes = { class: `chip ${toneOfTag(tag)}` };
  if (!subjectOf([tag])) return html("span", attributes, tagName(tag));
  return html("a", { ...attributes, href: addressOf([tag]) }, tagName(tag));
}

/** The words of a sentence that has elements in it, which stay where they are. */
const plainText = (parts) =>
  [parts]
    .flat(Infinity)
    .filter(Boolean)
    .map((part) => part.textContent ?? part)
    .join("");
