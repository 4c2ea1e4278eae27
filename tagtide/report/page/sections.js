// The home screen's lists. A section with nothing to say is left out.
const CHARTED_TOPICS = { fewest: 3, most: 5 };

const listSection = (words, lists, ...after) => lists.some(Boolean) && section(words, columns(lists), after);

/** Each of `sides` is a column of the page, as its lists' titles by name. */
function findingSection({ sides, ...words }, ...after) {
  const explained = sum(sides.flatMap(Object.keys).map((list) => countsOf(list).explained));
  const drawList = ([list, title]) =>
    listColumn(title, listedFindings(list), findingRow, { found: countsOf(list).listed, id: list });
  const drawn = sides.map((lists) => Object.entries(lists).map(drawList));
  return listSection(
    words,
    drawn.map((lists) => lists.some(Boolean) && html("div", {}, lists)),
    explained > 0 &&
      note(`Left out: ${counted(explained, "echo", "echoes")} of a rename, or of one tag's own rise or fall.`),
    after,
  );
}

function topicSection() {
  const about =
    "Groups of tags that are used together, each named after its leading tags. Those that moved most come first.";
  const isSteady = ({ status }) => status === "steady";
  const charted = data.topics
    .filter(({ is_general }) => !is_general)
    .filter((topic, at) => at < (isSteady(topic) ? CHARTED_TOPICS.fewest : CHARTED_TOPICS.most));
  return (
    data.topics.length > 0 &&
    section(
      { id: "topics", title: "Topics", about },
      charted.length > 0 && slots.length > 1 && linesFigure("Topics over time", charted.map(topicSeries), topicAddress),
      columns(
        listColumn(
          "Moving",
          data.topics.filter((topic) => !isSteady(topic)),
          topicRow,
        ),
        listColumn("Steady", data.topics.filter(isSteady), topicRow),
      ),
    )
  );
}

const tagSection = () =>
  findingSection({
    id: "trends",
    title: "Tags",
    about: data.is_earlier_release
      ? "Each tag's share at first and now. The surest and largest changes come first."
      : "Where each tag's share is going now. A tag comes earlier the more it is used lately, and the more its share changed.",
    sides: [
      { new_tags: "New", rising_tags: "Rising" },
      { peaked_tags: "Past their peak", fading_tags: "Fading" },
    ],
  });

function successionSection() {
  const isRelease = ({ kind }) => kind === "release";
  const about = "One tag, in grey, fell as another that is used alike rose. The surest come first.";
  return listSection({ id: "replaced", title: "Replaced", about }, [
    listColumn(
      "Renamed or taken over",
      data.successions.filter((each) => !isRelease(each)),
      successionRow,
    ),
    listColumn("Releases", data.successions.filter(isRelease), successionRow),
  ]);
}

const pairSection = () =>
  findingSection({
    id: "pairs",
    title: "Pairs",
    about: "Two tags' link runs from 0, never together, to 1, always. The surest and largest changes come first.",
    sides: [{ rising_pairs: "Rising together" }, { falling_pairs: "Drifting apart" }],
  });

function seasonPicker() {
  const seasons = ["seasonal_tags", "seasonal_pairs"].flatMap(listedFindings);
  if (!seasons.length) return null;
  const holder = html("div", {}, seasonFigure(seriesOf(seasons[0].tags)));
  const show = ({ target }) => refill(holder, seasonFigure(seriesOf(seasons[target.selectedIndex].tags)));
  const options = seasons.map(({ tags }) => html("option", {}, tags.join(" with ")));
  return [subheading("Year by year"), html("select", { onchange: show, "aria-label": "Season" }, options), holder];
}

const seasonSection = () =>
  findingSection(
    {
      id: "seasons",
      title: "Seasons",
      about: "What comes back at the same time each year. The surest and largest come first.",
      sides: [{ seasonal_tags: "Tags" }, { seasonal_pairs: "Pairs" }],
    },
    seasonPicker(),
  );

const burstSection = () =>
  findingSection({
    id: "bursts",
    title: "Bursts",
    about:
      "One-off surges. The surest and largest come first, and long ones last. A pair's figure is its resources per 1,000 tag uses.",
    sides: [{ tag_bursts: "Tags" }, { pair_bursts: "Pairs" }],
  });
