const FIRST_SHOWN = 5;

const row = ({ href, title, text, tone }, ...series) =>
  html(
    "a",
    { class: `finding ${tone}`, href },
    html("span", {}, html("b", {}, title), html("small", {}, text)),
    sparkline(...series),
  );

const subjectRow = (tags, { shown = tags, text, tone = toneOfSubject(tags) }) =>
  row({ href: addressOf(tags), title: joined(shown.map(tagName)), text, tone }, seriesOf(tags));

const findingRow = (finding, shown) =>
  subjectRow(finding.tags, { shown, text: describe(finding), tone: toneOf(finding) });

const topicRow = (topic) =>
  row(
    { href: topicAddress(topic.topic), title: tagName(topic.topic), text: describeOutlook(topic), tone: toneOfStatus(topic) },
    withGaps(topic.shares),
  );

/** A name that gives way to another, both on one sparkline. */
const handoverRow = (tags, word, text) =>
  row(
    { href: addressOf([tags[1]]), title: joined(tags.map(tagName), word), text, tone: "steady" },
    seriesOf([tags[1]]),
    seriesOf([tags[0]]),
  );

const SUCCESSIONS = { rename: "Renamed", release: "Next release", takeover: "Taken over" };
const successionRow = ({ tags, kind, changed_on, is_sure }) =>
  handoverRow(tags, "to", `${SUCCESSIONS[kind]}, ${dateText(changed_on)}${is_sure ? "" : ", on weak evidence"}`);
const duplicateRow = ({ tags, reason }) => handoverRow(tags, "for", capitalised(reason));

/** The first few rows, and a button for the rest. */
function shortList(items, rowOf) {
  const rest = items.slice(FIRST_SHOWN);
  const showRest = ({ target }) => target.replaceWith(...rest.map((item) => rowOf(item)));
  return [
    items.slice(0, FIRST_SHOWN).map((item) => rowOf(item)),
    rest.length > 0 && html("button", { onclick: showRest }, `Show ${number(rest.length)} more`),
  ];
}

/** A list under its title and count, or nothing if it is empty. */
function listColumn(title, items, rowOf, { found = items.length, id } = {}) {
  const count = found > items.length ? `first ${items.length} of ${number(found)}` : found;
  return items.length > 0 && html("div", id ? { id } : {}, subheading(`${title} · ${count}`), shortList(items, rowOf));
}

const listSection = (heading, lists, whyEmpty, ...after) =>
  section(heading, lists.some(Boolean) ? columns(lists) : empty(whyEmpty), after);

const countsOf = (list) => data.finding_counts.find((counts) => counts.list === list) ?? { listed: 0, explained: 0 };
const listedFindings = (list) =>
  data.findings
    .filter((finding) => finding.list === list && finding.place && finding.place <= data.listed)
    .sort((one, other) => one.place - other.place);

/** Each of `sides` is a column of the page, as its lists' titles by name. */
function findingSection({ sides, whyEmpty, ...heading }, ...after) {
  const explained = sum(sides.flatMap(Object.keys).map((list) => countsOf(list).explained));
  const drawList = ([list, title]) =>
    listColumn(title, listedFindings(list), findingRow, { found: countsOf(list).listed, id: list });
  const drawn = sides.map((lists) => Object.entries(lists).map(drawList));
  return listSection(
    heading,
    drawn.map((lists) => lists.some(Boolean) && html("div", {}, lists)),
    whyEmpty ?? "Nothing shows this clearly enough to rule out chance.",
    explained > 0 && note(`Left out: ${counted(explained, "finding")} that a rename, or one tag's own rise or fall, explains.`),
    after,
  );
}

function seasonPicker() {
  const seasons = ["seasonal_tags", "seasonal_pairs"].flatMap(listedFindings);
  if (!seasons.length) return null;
  const holder = html("div", {}, heatMap(seasons[0].tags));
  const show = ({ target }) => holder.replaceChildren(heatMap(seasons[target.selectedIndex].tags));
  const options = seasons.map(({ tags }) => html("option", {}, tags.join(" with ")));
  return [subheading(SEASONS_TITLE), html("select", { onchange: show, "aria-label": "Season" }, options), holder];
}

function topicSection() {
  const about = "Groups of tags that are used together, and the share of posts that has any of each.";
  const isSteady = ({ status }) => status === "steady";
  return listSection(
    { id: "topics", title: "Topics", about },
    [
      listColumn("Moving", data.topics.filter((topic) => !isSteady(topic)), topicRow),
      listColumn("Steady", data.topics.filter(isSteady), topicRow),
    ],
    "Too few tags are used together to form topics.",
  );
}

const nameColumns = (successions, duplicates, found = {}) => [
  listColumn("Replaced", successions, successionRow, { found: found.successions }),
  listColumn("Possible duplicates", duplicates, duplicateRow, { found: found.duplicates }),
];

const nameSection = () =>
  listSection(
    { id: "names", title: "Names", about: "What replaced what, and what may mean the same. The first of each two is in grey." },
    nameColumns(data.successions, data.duplicates, overview),
    "No tag took over from another, and no two look like duplicates.",
  );

function trendSections() {
  if (!data.finding_counts.length) {
    const reason = overview.why_no_trends ?? "No tag or pair changed clearly enough to rule out chance.";
    const about = "What is rising, fading, seasonal or bursting.";
    return [section({ id: "trends", title: "Trends", about }, empty(reason))];
  }
  return [
    findingSection({
      id: "tags",
      title: "Tags",
      about: data.is_earlier_release ? "Each tag's trend over the whole log." : "Where each tag's share is going now.",
      sides: [{ new_tags: "New", rising_tags: "Rising" }, { fading_tags: "Fading", peaked_tags: "Past their peak" }],
    }),
    findingSection({
      id: "pairs",
      title: "Pairs",
      about: "Tags that go together more than they did, or less.",
      sides: [{ rising_pairs: "Rising together" }, { falling_pairs: "Drifting apart" }],
      whyEmpty: overview.why_no_trends,
    }),
    showsSeasons &&
      findingSection(
        {
          id: "seasons",
          title: "Seasons",
          about: "What comes back at the same time each year.",
          sides: [{ seasonal_tags: "Tags" }, { seasonal_pairs: "Pairs" }],
        },
        seasonPicker(),
      ),
    findingSection({
      id: "bursts",
      title: "Bursts",
      about: "One-off surges. A long one is a wave.",
      sides: [{ tag_bursts: "Tags" }, { pair_bursts: "Pairs" }],
    }),
  ];
}

function listSections() {
  const trends = trendSections();
  return data.is_earlier_release ? trends : [topicSection(), trends[0], nameSection(), trends.slice(1)];
}
