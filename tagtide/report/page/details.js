function verdicts(tags) {
  return findingsOf(tags).map((finding) =>
    html("p", { class: `verdict ${toneOf(finding)}` }, `${describe(finding)}.`, html("small", {}, evidence(finding))),
  );
}

function monthByYear(tags) {
  const about = "A season shows as a dark column.";
  return seriesOf(tags).x.length >= 24 && section({ title: "Month by year", about }, heatMap(tags));
}

function noTrend(isTested) {
  if (!isTested) return note("It is not in steady enough use to be tested for trends.");
  const isComplete = data.findings.length === sum(data.finding_counts.map(({ findings }) => findings));
  return note(isComplete ? "No change here is clear enough to rule out chance." : "None of this page's findings is about it.");
}

function tagView({ tag, ...about }) {
  const tags = [tag];
  const partners = data.findings.filter((finding) => finding.tags.length === 2 && finding.tags.includes(tag));
  const partnerRow = (finding) => findingRow(finding, finding.tags.filter((other) => other !== tag));
  const charted = about.related.filter((other) => subjectOf([tag, other]));
  const relatedRow = (other) => {
    const pair = [tag, other];
    const text = `Latest link ${roughly(seriesOf(pair).y.at(-1))}`;
    return subjectRow(pair, { title: [other], text, tone: toneOfSubject(pair) });
  };
  const spellingChip = ({ spelling, uses }) =>
    html("span", { class: "chip" }, tagName(spelling), html("small", {}, ` × ${number(uses)}`));
  const unlisted = about.spelling_count - about.spellings.length;
  const style = { label: "Share of all tag uses", tone: toneOfSubject(tags), format: ".2~p", unit: "use" };
  return [
    html("h1", {}, tagName(tag)),
    html(
      "p",
      { class: "lede" },
      `${counted(about.uses, "use")} on ${counted(about.resources, "resource")}, ${period(about.first_month, about.last_month)}.`,
    ),
    section(
      { title: "Share over time" },
      findingsOf(tags).length ? verdicts(tags) : noTrend(about.is_concept),
      historyChart(seriesOf(tags), { ...style, counts: about.monthly_uses }),
    ),
    columns(
      section(
        { title: "Changing partners" },
        partners.length ? shortList(partners, partnerRow) : empty("This page has no finding about its pairs."),
      ),
      section(
        { title: "Related tags" },
        about.related.length ? chips(about.related.map(tagChip)) : empty("It is never given with another tag."),
        shortList(charted, relatedRow),
      ),
    ),
    monthByYear(tags),
    section(
      { title: "Spellings", about: "What people typed, counted here as one tag." },
      chips(about.spellings.map(spellingChip)),
      unlisted > 0 && note(`And ${counted(unlisted, "rarer spelling")}.`),
    ),
  ];
}

function pairView({ tags, shared_resources: counts }) {
  const holder = html("div", {});
  const buttons = Object.keys(MEASURES).map((method) =>
    html("button", { value: method, onclick: () => show(method) }, method.toUpperCase()),
  );
  function show(method) {
    const style = { label: `Link (${method.toUpperCase()})`, tone: toneOfSubject(tags), format: ".2~r", counts };
    buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === method));
    holder.replaceChildren(
      historyChart(seriesOf(tags, method), { ...style, unit: "shared resource" }),
      note(`${MEASURES[method]} Each point covers ${counted(overview.frame_months, "month")}.`),
    );
  }
  show(overview.method);
  return [
    html("h1", {}, joined(tags.map((tag) => html("a", { href: addressOf([tag]) }, tagName(tag))))),
    html("p", { class: "lede" }, "How closely the two go together: 0 is never, and 1 is always."),
    section(
      { title: "Link over time" },
      findingsOf(tags).length ? verdicts(tags) : noTrend(true),
      chips(html("small", {}, "Measure"), buttons),
      holder,
    ),
    monthByYear(tags),
  ];
}
