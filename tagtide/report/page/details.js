const verdict = (tone, text, detail) => html("p", { class: `verdict ${tone}` }, text, ".", html("small", {}, detail));

// A move is the tag's outlook, which has a verdict of its own.
const verdicts = (tags) =>
  findingsOf(tags)
    .filter(({ finding }) => finding !== "move")
    .map((finding) => verdict(toneOf(finding), describe(finding), evidence(finding)));

const hasForecast = (outlook) => outlook.forecast !== null;

function outlookVerdict(outlook) {
  if (!outlook.status) return !data.is_earlier_release && verdict("steady", "Not in recent use");
  const text = [describeOutlook(outlook), explanation([], outlook.explained_by)];
  return verdict(toneOfStatus(outlook), text, hasForecast(outlook) && describeForecast(outlook));
}

const shareChart = (shares, outlook, style) =>
  historyChart(shares, { format: ".2~p", counts: outlook.counts, ...style }, hasForecast(outlook) && forecastTrace(outlook));

const seasonSection = (tags) =>
  showsSeasons && section({ title: SEASONS_TITLE, about: "A season shows as a dark column." }, heatMap(tags));

function noFinding() {
  const isComplete = data.findings.length === sum(data.finding_counts.map(({ findings }) => findings));
  return note(isComplete ? "No change was found here." : "None of this page's findings is about it.");
}

function topicView(topic) {
  const moveRow = ({ tag, share_before: before, share_now: now }) => [tagChip(tag), percent(before), percent(now)];
  const moveColumn = (direction) => {
    const moves = topic.moves.filter((move) => move.direction === direction);
    const figures = table([capitalised(direction), "Before", "Now"], moves.map(moveRow));
    return moves.length > 0 && figures;
  };
  const unlisted = topic.tag_count - topic.members.length;
  return [
    html("h1", {}, tagName(topic.topic)),
    html("p", { class: "lede" }, `A topic of ${counted(topic.tag_count, "tag")}.`),
    section(
      { title: "Share over time" },
      outlookVerdict(topic),
      shareChart(withGaps(topic.shares), topic, { label: "Share of posts", tone: toneOfStatus(topic), unit: "post" }),
    ),
    section(
      { title: "Tags", about: "The most used come first." },
      chips(topic.members.map(tagChip)),
      unlisted > 0 && note(`And ${counted(unlisted, "rarer tag")}.`),
    ),
    listSection(
      { title: "Joining and leaving", about: "Tags whose part of this topic's posts has lately doubled or halved." },
      ["joining", "leaving"].map(moveColumn),
      "No tag has clearly joined or left.",
    ),
  ];
}

function tagView(subject) {
  const { tag, topic, related, spellings } = subject;
  const tags = [tag];
  const isAbout = (item) => item.tags.length === 2 && item.tags.includes(tag);
  const partners = data.findings.filter(isAbout);
  const partnerRow = (finding) => findingRow(finding, finding.tags.filter((other) => other !== tag));
  const relatedRow = (other) => {
    const latest = subjectOf([tag, other]).measures[overview.method].at(-1);
    return subjectRow([tag, other], { shown: [other], text: `Latest link ${roughly(latest)}` });
  };
  const names = nameColumns(data.successions.filter(isAbout), data.duplicates.filter(isAbout));
  const spellingChip = ({ spelling, uses }) =>
    html("span", { class: "chip" }, tagName(spelling), html("small", {}, ` × ${number(uses)}`));
  const unlisted = subject.spelling_count - spellings.length;
  return [
    html("h1", {}, tagName(tag)),
    html(
      "p",
      { class: "lede" },
      `${counted(subject.uses, "use")} on ${counted(subject.resources, "resource")}, `,
      overview.period === "week" && "in the weeks of ",
      `${spanText(subject.first_period, subject.last_period)}.`,
      topics.has(topic) && [" In the topic ", html("a", { href: topicAddress(topic) }, tagName(topic)), "."],
    ),
    section(
      { title: "Share over time" },
      outlookVerdict(subject),
      verdicts(tags),
      shareChart(seriesOf(tags), subject, { label: "Share of all tag uses", tone: toneOfSubject(tags), unit: "use" }),
    ),
    names.some(Boolean) && section({ title: "Other names" }, columns(names)),
    columns(
      section(
        { title: "Changing partners" },
        partners.length ? shortList(partners, partnerRow) : empty("This page has no finding about its pairs."),
      ),
      section(
        { title: "Related tags" },
        related.length ? chips(related.map(tagChip)) : empty("It is never given with another tag."),
        shortList(related.filter((other) => subjectOf([tag, other])), relatedRow),
      ),
    ),
    seasonSection(tags),
    section(
      { title: "Spellings", about: "What people typed, counted here as one tag." },
      chips(spellings.map(spellingChip)),
      unlisted > 0 && note(`And ${counted(unlisted, "rarer spelling")}.`),
    ),
  ];
}

function pairView({ tags, counts, fitted }) {
  const holder = html("div", {});
  const buttons = Object.keys(MEASURES).map((method) =>
    html("button", { value: method, onclick: () => show(method) }, method.toUpperCase()),
  );
  function show(method) {
    const style = { label: `Link (${method.toUpperCase()})`, tone: toneOfSubject(tags), format: ".2~r" };
    const fit = fitted && method === overview.method && fittedTrace(fromFrames(fitted));
    buttons.forEach((button) => button.setAttribute("aria-pressed", button.value === method));
    holder.replaceChildren(
      historyChart(seriesOf(tags, method), { ...style, counts: fromFrames(counts), unit: "shared resource" }, fit),
      note(`${MEASURES[method]} Each point covers ${counted(overview.frame_periods, overview.period)}.`),
    );
  }
  show(overview.method);
  return [
    html("h1", {}, joined(tags.map((tag) => html("a", { href: addressOf([tag]) }, tagName(tag))))),
    html("p", { class: "lede" }, "How closely the two go together: 0 is never, and 1 is always."),
    section(
      { title: "Link over time" },
      findingsOf(tags).length ? verdicts(tags) : noFinding(),
      chips(html("small", {}, "Measure"), buttons),
      holder,
    ),
    seasonSection(tags),
  ];
}
