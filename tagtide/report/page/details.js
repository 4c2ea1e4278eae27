// What the screens of a topic, a tag and a pair share.
const verdict = ({ tone, text }, detail) =>
  html("p", { class: `verdict ${tone}` }, text, ".", detail && html("small", {}, detail));

/** The claims, and the chart that they were read from. The forecast goes with the first. */
function chartedClaims(series, claims, options = {}) {
  const forecast = hasForecast(options.outlook) && forecastText(options.outlook);
  return [
    claims.map((claim, at) => verdict(claim, !at && forecast)),
    slots.length > 0 && historyFigure(series, claims, options),
  ];
}

const yearByYear = (series) => showsSeasons && section({ title: "Year by year" }, seasonFigure(series));
