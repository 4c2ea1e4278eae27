function overviewSection() {
  const figure = (count, noun, plural = `${noun}s`) =>
    html("div", {}, html("b", {}, number(count)), count === 1 ? noun : plural);
  const figures = [
    figure(overview.rows_used, "tag use"),
    figure(overview.tags, "tag"),
    figure(overview.resources, "resource"),
    overview.users > 0 && figure(overview.users, "person", "people"),
  ];
  const activity = html("div", {}, html("small", {}, `Tag uses by ${overview.period}`), activityChart());
  return html(
    "section",
    {},
    html("div", { class: "overview" }, html("div", { class: "figures" }, figures), activity),
    chips(html("small", {}, "Most used"), data.tags.slice(0, 10).map(({ tag }) => tagChip(tag))),
  );
}

function sessionSection() {
  const heading = { id: "sessions", title: "Sessions", about: "Do people stay on one topic for a while?" };
  const points = data.session_similarity;
  if (!points.length) {
    return section(heading, empty(overview.why_no_sessions ?? "Nobody made two posts within 12 hours of each other."));
  }
  const span = ({ interval_minutes: minutes }) => (minutes < 60 ? `${minutes} minutes` : `${minutes / 60} hours`);
  const [first, last] = [points[0], points.at(-1)];
  const curve = {
    x: points.map((point) => point.interval_minutes / 60),
    y: points.map((point) => point.mean_jaccard),
    text: points.map(span),
    mode: "lines+markers",
    line: { color: colour("steady") },
    cliponaxis: false,
    hovertemplate: "Within %{text}: %{y:.1%}<extra></extra>",
  };
  return section(
    heading,
    paragraph(
      `One person's posts within a window of ${span(first)} have ${percent(first.mean_jaccard)} of their tags in common`,
      first === last ? "." : `; within ${span(last)}, ${percent(last.mean_jaccard)}.`,
    ),
    chart("Tags in common, by window", [curve], {
      height: 240,
      xaxis: { title: { text: "Window around a post, in hours" }, dtick: 4, rangemode: "tozero" },
      yaxis: { tickformat: ".2~p" },
    }),
    note("This is J(τ): the mean Jaccard similarity of a post with the same person's other posts in a window of length τ."),
  );
}

function logSection() {
  const fates = [
    ["Read", overview.rows_read],
    ["Used", overview.rows_used],
    ["Duplicates", overview.rows_duplicate],
    ["Skipped, having no tag", overview.rows_skipped - overview.rows_ignored],
    ["Skipped by tags_ignored", overview.rows_ignored],
    ...data.rejected.map(({ reason, row_count }) => [`Rejected: ${reason}`, row_count]),
  ];
  const rows = table(
    ["Rows", "Count"],
    fates.filter(([, count]) => count).map(([fate, count]) => [fate, number(count)]),
  );
  const leftOut = [
    [overview.topics, data.topics.length, "other topic"],
    [overview.tags, data.tags.length, "less used tag"],
    [sum(data.finding_counts.map(({ findings }) => findings)), data.findings.length, "weaker finding"],
    [overview.tracked_pairs, data.pairs.length, "other tracked pair"],
  ].flatMap(([all, shown, noun]) => (all > shown ? counted(all - shown, noun) : []));
  const uncharted = overview.rows_used - sum(data.periods.map(({ uses }) => uses));
  return section(
    { id: "about", title: "About" },
    columns(
      html("div", {}, subheading("The log"), rows, !overview.rows_rejected && note("No row was rejected.")),
      html(
        "div",
        {},
        subheading("This page"),
        note("It holds tags and totals: no user ids, resource ids, titles or file names."),
        leftOut.length > 0 &&
          note(`It leaves out ${new Intl.ListFormat("en").format(leftOut)}. The warehouse has them all.`),
        uncharted > 0 && note(`The charts leave out ${counted(uncharted, "tag use")} from outside their range.`),
        data.finding_counts.length > 0 &&
          note(`Every finding passed a test that expects at most ${percent(overview.false_discovery_rate)} of a list to be chance.`),
      ),
    ),
  );
}

function homeView() {
  const guide = data.findings.length
    ? "A tag's share is its part of all tag uses. A pair's link runs from 0, never together, to 1, always."
    : "Search for a tag, or pick one below, to see its history and what it goes with.";
  return [
    html("h1", {}, overview.first_day ? `Tags from ${spanText(overview.first_day, overview.last_day)}` : "An empty log"),
    html("p", { class: "lede" }, overview.is_demo && "A synthetic demo log. ", guide),
    data.is_earlier_release &&
      note(
        "An earlier release built this warehouse. Its trends give the ends of a line fitted to the whole history, ",
        "which can be far from the levels in the charts. Build it again for topics, statuses and forecasts.",
      ),
    overviewSection(),
    listSections(),
    mapSection(),
    sessionSection(),
    evaluationSection(),
    logSection(),
  ];
}
