function partnerSection({ tag, partners_left_out: leftOut }) {
  const all = data.findings.filter(({ tags }) => tags.length === 2 && tags.includes(tag));
  const own = all.filter((finding) => !finding.explained_by && claimOf(finding).isShown);
  const partnerRow = (finding) =>
    findingRow(
      finding,
      finding.tags.filter((other) => other !== tag),
    );
  const column = (title, findings, options) => {
    const firsts = findings.filter(
      ({ tags }, at) => findings.findIndex((other) => keyOf(other.tags) === keyOf(tags)) === at,
    );
    return listColumn(title, firsts, partnerRow, options);
  };
  const inLists = (list) => own.filter((finding) => finding.list === list);
  const lists = [
    column("Gained", inLists("rising_pairs")),
    column("Lost", inLists("falling_pairs")),
    column("Each year", inLists("seasonal_pairs")),
    column(
      "In a burst",
      own.filter(({ finding }) => finding === "burst"),
    ),
  ];
  const echoes = column(
    "Echoes",
    all.filter(({ explained_by }) => explained_by),
    { firstShown: 0 },
  );
  return section(
    {
      title: "Partners",
      about: "Tags that it goes with more than it did, or less. A link runs from 0, never together, to 1, always.",
    },
    lists.some(Boolean) ? columns(lists) : empty("It has not clearly gained or lost a partner."),
    echoes && [echoes, note("An echo only follows from one of the two tags rising or falling by itself.")],
    leftOut &&
      note(`This page has no room for ${counted(leftOut, "more partner")} with a finding. The warehouse has them.`),
  );
}

function nameSection(tag) {
  const withTagAt = (rows, end) => rows.filter(({ tags }) => tags[end] === tag);
  return listSection({ title: "Replacements and duplicates", about: "The first of each two is in grey." }, [
    listColumn("It replaced", withTagAt(data.successions, 1), successionRow),
    listColumn("It was replaced", withTagAt(data.successions, 0), successionRow),
    listColumn(
      "Possible duplicates",
      data.duplicates.filter(({ tags }) => tags.includes(tag)),
      duplicateRow,
    ),
  ]);
}

function relatedSection({ tag, related }) {
  function relatedRow(other) {
    const series = seriesOf([tag, other]);
    const level = levelOf(series, slots.filter((slot) => series.values[slot] !== null).slice(-RECENT));
    return row(addressOf([tag, other]), tagName(other), {
      series,
      levels: [level],
      tone: "steady",
      text: `The link is ${level.text}`,
    });
  }
  return section(
    { title: "Goes with", about: "The tags most often given with it, with recent posts counting most." },
    related.length ? chips(related.map(tagChip)) : empty("It is never given with another tag."),
    shortList(
      related.filter((other) => subjectOf([tag, other])),
      relatedRow,
    ),
  );
}

function spellingSection({ spellings, spelling_uses: uses, spelling_count: count }) {
  const chip = (spelling, at) =>
    html("span", { class: "chip" }, tagName(spelling), html("small", {}, ` × ${number(uses[at])}`));
  return section(
    { title: "Spellings", about: "What people typed, counted here as one tag." },
    chips(spellings.map(chip)),
    count > spellings.length && note(`And ${counted(count - spellings.length, "rarer spelling")}.`),
  );
}

function tagView(subject) {
  const { tag, topic } = subject;
  const series = tagSeries(tag);
  return [
    heading(tagName(tag)),
    lede(
      `${counted(subject.uses, "use")} on ${counted(subject.resources, "resource")}, `,
      overview.period === "week" && "in the weeks of ",
      `${spanText(subject.first_period, subject.last_period, " to ")}.`,
      topics.has(topic) && [" In the topic ", link(topicAddress(topic), tagName(topic)), "."],
    ),
    section(
      { title: "Share over time" },
      chartedClaims(series, tagClaims(tag), { tone: toneOfTag(tag), outlook: subject }),
      chips(html("a", { class: "button", href: compareAddress([tag]) }, "Compare with other tags")),
    ),
    nameSection(tag),
    data.pairs.length > 0 && partnerSection(subject),
    relatedSection(subject),
    yearByYear(series),
    (subject.spelling_count > 1 || subject.spellings[0] !== tag) && spellingSection(subject),
  ];
}
