const METHOD_NAMES = {
  recent: "Tagtide's default",
  cosine: "Similar tags",
  cosine_with_trends: "Similar tags, with trends",
  pmi: "Together beyond chance",
  popular: "Most used tags",
  blend: "Tagtide's blend",
  long_term: "User's own tags",
  session: "Current session",
  combination: "Session, else content",
  lhkm: "Title and resource",
  yxhd: "Own and similar people's",
  mp_r: "Resource's top tags",
  bll: "Own recent tags",
  bll_ac_mp_r: "Own recent and resource's",
};
const OWN_METHODS = ["blend", "recent"];
const METRICS = {
  break_even: "Tags found",
  precision_at_10: "Right, of the first 10",
  f1_at_5: "Right and found, in the first 5",
  ndcg_at_10: "Order of the first 10",
  coverage: "Posts with an answer",
};

const SCORING = "Each method names as many tags as there are to find. Whiskers are 95% intervals.";

const methodName = ({ method }) => METHOD_NAMES[method] ?? method;

function scoreFigure(title, rows) {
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
  const metrics = Object.keys(METRICS).filter((metric) => metric in rows[0]);
  const column = (metric) => ({ heading: METRICS[metric], values: rows.map((row) => row[metric]), write: closely });
  const sheet = [{ heading: "Method", values: bars.y }, ...metrics.map(column)];
  const layout = {
    height: 48 + 28 * rows.length,
    xaxis: { tickformat: ".2~p", showgrid: true },
    yaxis: { autorange: "reversed", showgrid: false },
  };
  return figure(
    { label: "Share of the tags found, by method", title, caption: [SCORING], sheet },
    { traces: [bars], layout },
  );
}

function comparison(title, task, rows, whyEmpty) {
  if (!rows.length) return html("div", {}, subheading(title), empty(whyEmpty));
  const [best] = rows;
  return html(
    "div",
    {},
    subheading(title),
    paragraph(
      `${task} The best method, ${methodName(best)}, got ${percent(best.break_even)} right`,
      ` over ${counted(best.cases, "test")}.`,
    ),
    scoreFigure(title, rows),
  );
}

function backtest(rows) {
  const own = rows.find(({ method }) => method === "forecast");
  if (!own)
    return html("div", {}, subheading("Forecasts"), empty("The log is too short or too small to test them on."));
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
    table(
      "Forecast errors",
      ["Method", "Error"],
      rows.map((row) => [name(row), `${(100 * row.error).toFixed(1)}%`]),
    ),
    note("Error is the sum of the misses over the sum of the true shares, averaged over those dates."),
  );
}

function evaluationSection() {
  const { recommendation_evaluation: recommendations, prediction_evaluation: predictions } = data;
  if (!recommendations && !predictions) return null;
  const tooFew = "The log has too few posts to test on.";
  return section(
    { id: "evaluation", title: "Accuracy", about: "How good the forecasts and suggestions are on this log." },
    data.forecast_evaluation && columns(backtest(data.forecast_evaluation)),
    columns(
      comparison("Tags for tags", "Given half of a post's tags, name the rest.", recommendations ?? [], tooFew),
      comparison(
        "Tags for a user",
        "Name a post's tags from earlier posts.",
        predictions ?? [],
        overview.users ? tooFew : "The log names no people.",
      ),
    ),
    note(SCORING),
  );
}
