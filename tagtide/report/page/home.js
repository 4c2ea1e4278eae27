function overviewSection() {
  const total = (count, noun, plural = `${noun}s`) =>
    html("div", {}, html("b", {}, number(count)), count === 1 ? noun : plural);
  const totals = [
    total(overview.rows_used, "tag use"),
    total(overview.tags, "tag"),
    total(overview.resources, "resource"),
    overview.users > 0 && total(overview.users, "person", "people"),
  ];
  return html(
    "section",
    { "aria-label": "The log" },
    html("div", { class: "overview" }, html("div", { class: "totals" }, totals), slots.length > 1 && activityFigure()),
    chips(
      html("small", {}, "Most used"),
      data.tags.slice(0, 10).map(({ tag }) => tagChip(tag)),
    ),
  );
}

function sessionSection() {
  const points = data.session_similarity;
  if (!points.length) return null;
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
  const label = "Tags in common with the same person's other posts";
  const sheet = [
    { heading: "Window, in minutes", values: points.map((point) => point.interval_minutes), write: number },
    { heading: "Tags in common", values: curve.y, write: (share) => percent(share, closely) },
  ];
  const xaxis = { title: { text: "Window around a post, in hours" }, dtick: 4, rangemode: "tozero" };
  return section(
    { id: "sessions", title: "Sessions", about: "Do people stay on one topic for a while?" },
    paragraph(
      `One person's posts within a window of ${span(first)} have ${percent(first.mean_jaccard)} of their tags in common`,
      first === last ? "." : `; within ${span(last)}, ${percent(last.mean_jaccard)}.`,
    ),
    figure(
      { label, title: label, sheet },
      { traces: [curve], layout: { height: 240, xaxis, yaxis: { tickformat: ".2~p" } } },
    ),
  );
}

const GLOSSARY = {
  Resource: "What was tagged, such as a question, a link or a paper.",
  Post: "The tags that one person gave one resource at one time.",
  Share: "A tag's part of all tag uses, or a topic's part of all posts. It does not grow just because the log does.",
  Link: "How closely two tags go together, from 0, never, to 1, always.",
  Steady: "It shows no sure move lately. A tag that is too rare to test is steady too.",
  Echo: "A change that only follows from a rename, or from one tag of a pair rising or falling by itself.",
  "80% range": "The forecast expects the share to fall within it four times in five.",
  Warehouse: "The database file that this page was made from.",
};

/** Why a section is missing. */
function absences() {
  const hasNone = (...lists) => data.finding_counts.length > 0 && !lists.some((list) => countsOf(list).listed);
  return [
    !data.is_earlier_release && !data.topics.length && "No topics: too few tags are used together.",
    hasNone("rising_pairs", "falling_pairs") && (overview.why_no_trends ? whyNoTrends() : "No pair clearly changed."),
    hasNone("seasonal_tags", "seasonal_pairs") &&
      (showsSeasons
        ? "Nothing clearly comes back each year."
        : "No seasons: they need two years, counted in parts of a year."),
    hasNone("tag_bursts", "pair_bursts") && "Nothing clearly burst.",
    !data.is_earlier_release && !data.duplicates.length && "No two tags look like duplicates.",
    !data.session_similarity.length &&
      (overview.users
        ? "No sessions: nobody has two posts that are timed within 12 hours."
        : "No sessions: the log names no people."),
    !data.recommendation_evaluation && "Accuracy was not measured. To see it, build with --set evaluate=true.",
  ];
}

function aboutSection() {
  const fates = [
    ["Read", overview.rows_read],
    ["Used", overview.rows_used],
    ["Duplicates", overview.rows_duplicate],
    ["Skipped, having no tag", overview.rows_skipped - overview.rows_ignored],
    ["Skipped, as tags to ignore", overview.rows_ignored],
    ...data.rejected.map(({ reason, row_count }) => [`Rejected: ${reason}`, row_count]),
  ];
  const rows = table(
    "Rows of the log",
    ["Rows", "Count"],
    fates.filter(([, count]) => count).map(([fate, count]) => [fate, number(count)]),
  );
  const leftOut = [
    [overview.topics, data.topics.length, "other topic"],
    [overview.tags, data.tags.length, "less used tag"],
    [overview.successions, data.successions.length, "weaker replacement"],
    [overview.tracked_pairs, data.pairs.length, "other pair"],
  ].flatMap(([all, shown, noun]) => (all > shown ? counted(all - shown, noun) : []));
  const uncharted = overview.rows_used - sum(periodUses);
  const definition = ([word, meaning]) => [html("dt", {}, word), html("dd", {}, meaning)];
  return section(
    { id: "about", title: "About" },
    columns(
      html("div", {}, subheading("Words"), html("dl", {}, Object.entries(GLOSSARY).map(definition))),
      html(
        "div",
        {},
        subheading("The log"),
        rows,
        subheading("This page"),
        note("It holds tags and totals: no user ids, resource ids, titles or file names."),
        leftOut.length > 0 && note("It leaves out ", listed(leftOut), ". The warehouse has them all."),
        uncharted > 0 && note(`The charts leave out ${counted(uncharted, "tag use")} from outside their range.`),
        data.finding_counts.length > 0 &&
          note(
            `Every finding passed a test that expects at most ${percent(overview.false_discovery_rate)} of a list to be chance.`,
          ),
        absences().map((text) => text && note(text)),
      ),
    ),
  );
}

function homeView() {
  return [
    heading(overview.first_day ? `Tags from ${spanText(overview.first_day, overview.last_day, " to ")}` : "Tags"),
    lede(
      overview.is_demo && "A synthetic demo log. ",
      `${counted(overview.rows_used, "use")} of ${counted(overview.tags, "tag")} on ${counted(overview.resources, "resource")}.`,
    ),
    data.is_earlier_release &&
      note("An earlier release built this warehouse. Build it again for topics, statuses and forecasts."),
    storySection(),
    topicSection(),
    mapSection(),
    tagSection(),
    successionSection(),
    pairSection(),
    seasonSection(),
    burstSection(),
    duplicateSection(),
    sessionSection(),
    evaluationSection(),
    overviewSection(),
    aboutSection(),
  ];
}
