const FIRST_SHOWN = 5;

const row = (href, title, claim) =>
  html(
    "a",
    { class: `finding ${claim.tone}`, href },
    html("span", {}, html("b", {}, title), html("small", {}, claim.text)),
    sparkline(claim),
  );

const findingRow = (finding, shown = finding.tags) =>
  row(addressOf(finding.tags), joined(shown.map(tagName)), claimOf(finding));
const tagRow = (tag) => row(addressOf([tag]), tagName(tag), tagClaims(tag)[0]);
const topicRow = (topic) => row(topicAddress(topic.topic), tagName(topic.topic), topicClaim(topic));

/** A name that gives way to another, both on one sparkline. */
const handoverRow = (tags, word, text) =>
  row(compareAddress(tags), joined(tags.map(tagName), word), {
    text,
    tone: "steady",
    series: tagSeries(tags[1]),
    behind: tagSeries(tags[0]),
  });

const successionRow = (succession) => handoverRow(succession.tags, "to", successionText(succession));
const duplicateRow = ({ tags, reason }) =>
  handoverRow(
    tags,
    "into",
    `${tags.map((tag) => number(subjectOf([tag]).uses)).join(" and ")} uses. ${capitalised(reason)}`,
  );

/** The first few rows, and a button for the rest. */
function shortList(items, rowOf, firstShown = FIRST_SHOWN) {
  const rows = (chosen) => chosen.map((item) => rowOf(item));
  const [rest, holder] = [items.slice(firstShown), html("div", {})];
  const more =
    rest.length > 0 &&
    expander(holder, () => rows(rest), firstShown ? `Show ${number(rest.length)} more` : "Show them", "Show fewer");
  return html("div", { class: "list" }, rows(items.slice(0, firstShown)), holder, more);
}

/** A list under its title and count, or nothing if it is empty. */
function listColumn(title, items, rowOf, { found = items.length, firstShown, ...attributes } = {}) {
  const count = found > items.length ? `first ${number(items.length)} of ${number(found)}` : number(found);
  return (
    items.length > 0 && html("div", attributes, subheading(`${title} · ${count}`), shortList(items, rowOf, firstShown))
  );
}

const countsOf = (list) => data.finding_counts.find((counts) => counts.list === list) ?? { listed: 0, explained: 0 };

/** Only what its own chart bears out. */
const listedFindings = (list) =>
  data.findings
    .filter((finding) => finding.list === list && finding.place && claimOf(finding).isShown)
    .sort((one, other) => one.place - other.place);
