const METHOD_NAMES = {
  recent: "Tagtide's default",
  cosine: "Cosine",
  cosine_with_trends: "Cosine with trends",
  pmi: "PMI",
  popular: "Most used tags",
  blend: "Tagtide's blend",
  long_term: "User's own tags",
  session: "Current session",
  combination: "Session, else content",
  lhkm: "LHKM-style",
  yxhd: "YXHD-style",
  mp_r: "Resource's top tags",
  bll: "BLL",
  bll_ac_mp_r: "BLL_AC + MP_r",
};
const OWN_METHODS = ["blend", "recent"];
const METRICS = {
  break_even: "Break-even",
  precision_at_10: "P@10",
  f1_at_5: "F1@5",
  ndcg_at_10: "nDCG@10",
  coverage: "Coverage",
};

const methodName = ({ method }) => METHOD_NAMES[method] ?? method;

function scoreChart(rows) {
  const bars = {
    type: "bar",
    orientation: "h",
    y: rows.map(methodName),
    x: rows.map((row) => row.break_even),
    error_x: {
      array: rows.map((row) => (row.break_even_high ?? row.break_even) - row.break_even),
      arrayminus: rows.map((row) => row.break_even - (row.break_even_low ?? row.break_even)),
      color: colour("ink"),
      thickness: 1,
    },
    marker: { color: rows.map(({ method }) => (OWN_METHODS.includes(method) ? colour("rising") : "#b9c6cf")) },
    hovertemplate: "%{y}: %{x:.1%}<extra></extra>",
  };
  return chart("Share of the tags found, by method", [bars], {
    height: 40 + 28 * rows.length,
    xaxis: { tickformat: ".2~p", showgrid: true },
    yaxis: { autorange: "reversed", showgrid: false },
  });
}

function comparison(title, task, rows, whyEmpty) {
  if (!rows.length) return html("div", {}, subheading(title), empty(whyEmpty));
  const [best] = rows;
  const metrics = Object.keys(METRICS).filter((metric) => metric in best);
  const figures = table(
    ["Method", ...metrics.map((metric) => METRICS[metric])],
    rows.map((row) => [methodName(row), ...metrics.map((metric) => row[metric].toFixed(3))]),
  );
  return html(
    "div",
    {},
    subheading(title),
    paragraph(`${task} The best method, ${methodName(best)}, got ${percent(best.break_even)} right`,
      ` over ${counted(best.cases, "test")}.`),
    scoreChart(rows),
    html("details", {}, html("summary", {}, "All figures"), figures),
  );
}

function backtest(rows) {
  const own = rows.find(({ method }) => method === "forecast");
  if (!own) return html("div", {}, subheading("Forecasts"), empty("The log is too short or too small to test them on."));
  const name = ({ method }) =>
    method === "forecast" ? "Tagtide's forecast" : `Mean of the last ${periodsText(Number(method.split(" ").at(-1)))}`;
  return html(
    "div",
    { id: "backtest" },
    subheading("Forecasts"),
    paragraph(
      `Tags' shares were forecast from ${counted(own.cutoffs, "earlier date")}, with only what was known by then. `,
      `The 80% range held ${percent(own.range_held)} of the time.`,
    ),
    table(["Method", "Error"], rows.map((row) => [name(row), `${(100 * row.error).toFixed(1)}%`])),
    note("Error is the sum of the misses over the sum of the true shares, averaged over those dates."),
  );
}

function evaluationSection() {
  const heading = { id: "evaluation", title: "Evaluation", about: "How good the forecasts and suggestions are on this log." };
  const { recommendation_evaluation: recommendations, prediction_evaluation: predictions } = data;
  if (!recommendations && !predictions) {
    return section(heading, empty("It was not measured. To see it, build again with --set evaluate=true."));
  }
  const tooFew = "The log has too few posts to test on.";
  return section(
    heading,
    data.forecast_evaluation && columns(backtest(data.forecast_evaluation)),
    columns(
      comparison("Tags for tags", "Given half of a post's tags, name the rest.", recommendations ?? [], tooFew),
      comparison("Tags for a user", "Name a post's tags from earlier posts.", predictions ?? [], overview.why_no_sessions ?? tooFew),
    ),
    note("Bars show break-even: each method names as many tags as there are to find. Whiskers are 95% intervals."),
  );
}
