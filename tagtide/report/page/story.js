const MOST_NAMED = 4;
const releases = new Set(data.successions.flatMap(({ kind, tags }) => (kind === "release" ? tags : [])));

/** A sentence that is a link, and others that the same can be said of. */
function storyLine(label, href, sentence, claim, others = []) {
  const words = html(
    "p",
    {},
    link(href, sentence, "."),
    others.length > 0 && html("small", {}, "Also ", listed(others), "."),
  );
  return html("div", { class: `story ${claim.tone}` }, html("h3", {}, label), words, sparkline(claim));
}

const named = (name) => html("b", {}, tagName(name));
const PLOTS = {
  new: (since) => ` arrived ${whenText(since)}, and has a share of `,
  rising: (since) => ` has been growing ${whenText(since, "since")}, `,
  peaked: (since) => ` has been past its peak ${whenText(since, "since")}, falling `,
  fading: (since) => ` has been fading ${whenText(since, "since")}, `,
  gone: (since) => ` has been gone ${whenText(since, "since")}, having fallen `,
};
const plotOf = ({ status, since }, claim) => [PLOTS[status](since), claim.move];

/** Where releases come and go all the time, they lead only for want of other tags. */
function listLine(label, list) {
  const isRelease = ({ tags }) => releases.size > MOST_NAMED && releases.has(tags[0]);
  const [first, ...others] = listedFindings(list)
    .sort((one, other) => isRelease(one) - isRelease(other))
    .slice(0, MOST_NAMED);
  if (!first) return null;
  const claim = claimOf(first);
  const plot = first.finding === "move" ? plotOf(subjectOf(first.tags), claim) : [" ", claim.move];
  return storyLine(
    label,
    addressOf(first.tags),
    [named(first.tags[0]), plot],
    claim,
    others.map(({ tags }) => tagLink(tags[0])),
  );
}

function successionLine() {
  const [first, ...others] = data.successions.filter(({ is_sure }) => is_sure).slice(0, MOST_NAMED - 1);
  if (!first) return null;
  const [old, successor] = successionClaims(first);
  const sentence = [
    named(first.tags[1]),
    " replaced ",
    named(first.tags[0]),
    ` ${whenText(first.changed_on)}, and ${successor.move}`,
  ];
  const also = others.map(({ tags }) => link(compareAddress(tags), tagName(tags[1]), " for ", tagName(tags[0])));
  return storyLine(
    "Replaced",
    compareAddress(first.tags),
    sentence,
    { ...successor, tone: "steady", behind: old.series },
    also,
  );
}

function topicLine(label, tone) {
  const topic = data.topics.find(
    ({ status, since, is_general }) => STATUS_TONES[status] === tone && since && !is_general,
  );
  if (!topic) return null;
  const claim = topicClaim(topic);
  return storyLine(label, topicAddress(topic.topic), [named(topic.topic), plotOf(topic, claim)], claim);
}

function mostUsedLine() {
  const [first, ...others] = data.tags.slice(0, MOST_NAMED);
  if (!first) return null;
  const sentence = [named(first.tag), ` has ${number(first.uses)} of the ${counted(overview.rows_used, "tag use")}`];
  return storyLine(
    "Most used",
    addressOf([first.tag]),
    sentence,
    { tone: "steady", series: tagSeries(first.tag) },
    others.map(({ tag }) => tagLink(tag)),
  );
}

/** The warehouse's reason, where it has one, in the page's words. */
function whyNoTrends() {
  const reason = overview.why_no_trends ?? "No tag or pair changed clearly enough to rule out chance.";
  return capitalised(reason.replace(/^The [a-z ]+ are empty: /, "").replace("trend window", "charted time"));
}

function storySection() {
  const lines = [
    listLine("New", "new_tags"),
    listLine("Growing", "rising_tags"),
    listLine("Past its peak", "peaked_tags"),
    listLine("Fading", "fading_tags"),
    successionLine(),
    topicLine("Growing topic", "rising"),
    topicLine("Fading topic", "falling"),
  ].filter(Boolean);
  const about =
    "A tag's share is its part of all tag uses, and a topic's is its part of all posts. Black bars mark the figures quoted.";
  return section(
    { id: "story", title: "In short" },
    lines,
    lines.length < 3 && mostUsedLine(),
    lines.length > 0 && note(about),
    !data.finding_counts.length && empty(whyNoTrends()),
  );
}
