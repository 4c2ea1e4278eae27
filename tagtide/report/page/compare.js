function compareView(tags) {
  const withTag = (tag) => compareAddress([...tags, tag]);
  const removal = (tag) =>
    html(
      "a",
      { class: "chip", href: compareAddress(tags.filter((other) => other !== tag)), "aria-label": `Remove ${tag}` },
      tagName(tag),
      " ×",
    );
  const near = tags.length
    ? tags.flatMap((tag) => subjectOf([tag]).related)
    : data.tags.slice(0, 10).map(({ tag }) => tag);
  const offered = [...new Set(near)].filter((tag) => subjectOf([tag]) && !tags.includes(tag)).slice(0, 6);
  const offer = (tag) =>
    html("a", { class: "button", href: withTag(tag), "aria-label": `Add ${tag}` }, "+ ", tagName(tag));

  const areAllCompared = (item) => item.tags.every((tag) => tags.includes(tag));
  const handover = (succession) => [
    subheading(successionText(succession)),
    successionClaims(succession).map((claim) => verdict(claim)),
  ];
  const pairLink = (pair) => html("a", { class: "button", href: addressOf(pair.tags) }, joined(pair.tags.map(tagName)));
  const pairs = data.pairs.filter(areAllCompared).slice(0, 10);
  return [
    heading(tags.length > 1 ? listed(tags.map(tagName)) : "Compare tags"),
    lede("Each tag's part of all tag uses, on one scale."),
    section(
      { title: "Shares over time" },
      chips(tags.map(removal), searchBox("Add a tag", withTag)),
      chips(offered.map(offer)),
      tags.length > 0 &&
        slots.length > 0 &&
        linesFigure(tags.join(", "), tags.map(tagSeries), (tag) => addressOf([tag])),
      data.successions.filter(areAllCompared).map(handover),
    ),
    tags.length > 0 &&
      section(
        { title: "Each tag" },
        tags.map(tagRow),
        pairs.length > 0 && chips(html("small", {}, "Links"), pairs.map(pairLink)),
      ),
  ];
}
