function pairView({ tags, fitted }, measure) {
  const findings = findingsOf(tags);
  const claims = (areBursts) =>
    findings.filter(({ finding }) => (finding === "burst") === areBursts).map((each) => claimOf(each, measure));
  const [series, trends, bursts] = [linkSeries(tags, measure), claims(false), claims(true)];
  const choice = ([name, meaning]) => {
    const choose = () => amendAddress(`${addressOf(tags)}&measure=${name}`);
    const control = html("button", { "aria-pressed": name === measure, onclick: choose }, name.toUpperCase());
    return html(
      "div",
      { class: "measure" },
      control,
      html("small", {}, meaning, name === overview.method && " Findings use this one."),
    );
  };
  const explanation = overview.frame_periods > 1 && `Each point covers ${periodsText(overview.frame_periods)}.`;
  const burstSection =
    bursts.length > 0 &&
    section(
      { title: "Bursts", about: "How often the two were given together." },
      chartedClaims(bursts[0].series, bursts, { explanation }),
    );
  const linkSection = section(
    { title: "Link over time", about: "How closely the two go together: 0 is never, and 1 is always." },
    !trends.length && verdict({ tone: "steady", text: "No lasting change stands out from chance" }),
    chartedClaims(series, trends, { fitted: fitted && measure === overview.method && fromFrames(fitted), explanation }),
    subheading("Ways to measure it"),
    columns(Object.entries(MEASURES).map(choice)),
  );
  return [
    heading(joined(tags.map(tagLink))),
    lede(link(compareAddress(tags), "Compare their shares")),
    findings[0]?.finding === "burst" ? [burstSection, linkSection] : [linkSection, burstSection],
    yearByYear(series),
  ];
}
