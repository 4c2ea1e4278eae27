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

const paragraph = (...children) => html("p", {}, children);
const note = (...children) => html("p", { class: "note" }, children);
const empty = (text) => html("p", { class: "empty" }, text);
const subheading = (text) => html("h3", {}, text);
const columns = (...children) => html("div", { class: "columns" }, children);
const chips = (...children) => html("div", { class: "chips" }, children);

const section = ({ title, about, ...attributes }, ...children) =>
  html("section", attributes, html("h2", {}, title), about && html("p", { class: "about" }, about), children);

function table(headings, rows) {
  const line = (cell, values) => html("tr", {}, values.map((value) => html(cell, {}, value)));
  return html("div", { class: "scroller" }, html("table", {}, line("th", headings), rows.map((row) => line("td", row))));
}

const addressOf = (tags) => "#" + new URLSearchParams(tags.map((tag) => ["tag", tag]));
const topicAddress = (topic) => "#" + new URLSearchParams({ topic });
const tagName = (tag) => html("bdi", {}, tag);
const joined = (parts, word = "with") =>
  parts.map((part, at) => [at > 0 && html("span", { class: "joiner" }, ` ${word} `), part]);

/** A link to the tag, if the page holds it. */
function tagChip(tag) {
  const attributes = { class: `chip ${toneOfSubject([tag])}`, title: tag };
  if (!subjectOf([tag])) return html("span", attributes, tagName(tag));
  return html("a", { ...attributes, href: addressOf([tag]) }, tagName(tag));
}
