const KINDS = [
  { id: "rising", title: "Rising", about: "Tags that take a growing share, and pairs that go together more and more." },
  { id: "falling", title: "Fading", about: "Tags that are losing their share, and pairs that are drifting apart." },
  { id: "seasonal", title: "Seasonal", about: "What comes back at the same time each year." },
  { id: "burst", title: "Bursts", about: "One-off surges." },
  { id: "recent", title: "Changing now", about: "The last 12 months against the 12 before." },
];
const FIRST_SHOWN = 5;

function subjectRow(tags, { title = tags, text, tone }) {
  return html(
    "a",
    { class: `finding ${tone}`, href: addressOf(tags) },
    html("span", {}, html("b", {}, joined(title.map(tagName))), html("small", {}, text)),
    sparkline(seriesOf(tags).y),
  );
}

const findingRow = (finding, title) =>
  subjectRow(finding.tags, { title, text: describe(finding), tone: toneOf(finding) });

/** The first few rows, and a button for the rest. */
function shortList(items, rowOf) {
  const rest = items.slice(FIRST_SHOWN);
  const showRest = ({ target }) => target.replaceWith(...rest.map((item) => rowOf(item)));
  return [
    items.slice(0, FIRST_SHOWN).map((item) => rowOf(item)),
    rest.length > 0 && html("button", { onclick: showRest }, `Show ${number(rest.length)} more`),
  ];
}

const listedFindings = (kind, size) =>
  data.findings.filter((finding) => finding.kind === kind && finding.tags.length === size).slice(0, data.listed);

function findingColumn(kind, size) {
  const noun = size === 1 ? "tag" : "pair";
  const found = data.finding_counts.find((count) => count.kind === kind && count.size === size)?.findings ?? 0;
  const listed = listedFindings(kind, size);
  const whyNone = (size === 2 && overview.why_no_trends) || `No ${noun} shows this clearly enough to rule out chance.`;
  const count = found > listed.length ? `strongest ${listed.length} of ${number(found)}` : found;
  return html(
    "div",
    {},
    subheading(`${noun}s · ${count}`),
    found ? shortList(listed, findingRow) : empty(whyNone),
  );
}

function seasonPicker() {
  const seasons = [...listedFindings("seasonal", 1), ...listedFindings("seasonal", 2)];
  if (!seasons.length) return null;
  const holder = html("div", {}, heatMap(seasons[0].tags));
  const show = ({ target }) => holder.replaceChildren(heatMap(seasons[target.selectedIndex].tags));
  const options = seasons.map(({ tags }) => html("option", {}, tags.join(" with ")));
  return [subheading("Month by year"), html("select", { onchange: show, "aria-label": "Season" }, options), holder];
}

function findingSections() {
  if (!data.finding_counts.length) {
    const reason = overview.why_no_trends ?? "No tag or pair changed clearly enough to rule out chance.";
    const about = "What is rising, fading, seasonal or bursting.";
    return [section({ id: "trends", title: "Trends", about }, empty(reason))];
  }
  const tested = `${counted(overview.concepts, "tag")} in steady use`;
  return KINDS.map((kind) =>
    section(
      { ...kind, class: kind.id },
      data.finding_counts.some((count) => count.kind === kind.id)
        ? columns(findingColumn(kind.id, 1), findingColumn(kind.id, 2))
        : empty(`Among the ${tested} and their pairs, nothing shows this clearly enough to rule out chance.`),
      kind.id === "seasonal" && seasonPicker(),
    ),
  );
}
