// Plotly reads markup in its labels, so no tag is ever handed to it.
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function chart(label, traces, { height = 280, xaxis, yaxis, ...layout }) {
  const node = html("div", { class: "chart", role: "img", "aria-label": label, style: `height: ${height}px` });
  const axis = { fixedrange: true, automargin: true, zeroline: false, gridcolor: colour("rule"), ticklabelstandoff: 6 };
  const style = {
    height,
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: colour("muted") },
    margin: { t: 10, r: 12, b: 10, l: 10 },
    hoverlabel: { bgcolor: "white", bordercolor: colour("rule"), font: { color: colour("ink") } },
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
    xaxis: { ...axis, showgrid: false, ...xaxis },
    yaxis: { ...axis, rangemode: "tozero", ...yaxis },
  };
  // By then the node is on the page, and has a width.
  queueMicrotask(() => Plotly.newPlot(node, traces, { ...style, ...layout }, { displayModeBar: false, responsive: true }));
  return node;
}

const DAY_MS = 24 * 3600 * 1000;
// Plotly's names for a period, and how long one is on a time axis.
const PERIOD = {
  day: { format: "%-d %b %Y", days: 1 },
  week: { format: "Week of %-d %b %Y", days: 7 },
  month: { format: "%b %Y", days: 30.5 },
  quarter: { format: "Q%q %Y", days: 91.5 },
  year: { format: "%Y", days: 366 },
}[overview.period];
const PERIOD_MS = PERIOD.days * DAY_MS;
const FEW_PERIODS = 24;

/** Left to itself, a short axis would put ticks between its periods. */
function timeAxis() {
  const step = Math.ceil(periodStarts.length / (innerWidth < 560 ? 3 : 7));
  const tickvals = periodStarts.filter((_, slot) => (periodStarts.length - 1 - slot) % step === 0);
  const ticks =
    periodStarts.length < FEW_PERIODS
      ? { tickvals, ticktext: tickvals.map(dateText) }
      : overview.period === "quarter" && { tickformat: PERIOD.format };
  return { type: "date", hoverformat: PERIOD.format, tickangle: 0, ...ticks };
}

function activityChart() {
  const bars = {
    type: "bar",
    x: periodStarts,
    y: data.periods.map(({ uses }) => uses),
    text: periodStarts.map(dateText),
    textposition: "none",
    marker: { color: colour("steady"), opacity: 0.75 },
    hovertemplate: "%{text}: %{y:,} tag uses<extra></extra>",
    width: 0.75 * PERIOD_MS,
  };
  return chart(`Tag uses by ${overview.period}`, [bars], { height: 150, xaxis: timeAxis(), yaxis: { nticks: 4 } });
}

/** One point with whiskers, in the middle of the periods that it is for. */
function forecastTrace({ forecast, forecast_low: low, forecast_high: high }) {
  const time = Date.parse(periodStarts.at(-1)) + (PERIOD_MS * (overview.forecast_periods + 1)) / 2;
  return {
    name: "Forecast",
    x: [new Date(time).toISOString()],
    y: [forecast],
    error_y: { array: [high - forecast], arrayminus: [forecast - low], color: colour("ink"), thickness: 1.5 },
    mode: "markers",
    marker: { color: colour("ink") },
    cliponaxis: false,
    hoverinfo: "skip",
  };
}

const fittedTrace = (y) => ({
  name: "Fitted line",
  x: periodStarts,
  y,
  mode: "lines",
  line: { color: colour("ink"), width: 1.5, dash: "dot" },
  hoverinfo: "skip",
});

function historyChart(y, { label, tone, format, counts, unit }, overlay) {
  const isAlone = (slot) => (y[slot - 1] ?? y[slot + 1] ?? null) === null;
  const line = {
    name: label,
    x: periodStarts,
    y,
    mode: "lines+markers",
    line: { color: colour(tone), width: 2 },
    marker: { size: y.map((_, slot) => (y.length < FEW_PERIODS || isAlone(slot) ? 6 : 0)), opacity: 1, line: { width: 0 } },
    text: counts.map((count) => counted(count ?? 0, unit)),
    hovertemplate: `%{y:${format}} (%{text})<extra></extra>`,
  };
  return chart(label, overlay ? [line, overlay] : [line], {
    height: 320,
    hovermode: "x unified",
    showlegend: true,
    xaxis: timeAxis(),
    yaxis: { tickformat: format },
  });
}

const SEASON = overview.period === "quarter" ? "quarter" : "month";
const showsSeasons = overview.period !== "year" && periodStarts.length * PERIOD.days > 365 + PERIOD.days;
const SEASONS_TITLE = `${capitalised(SEASON)} by year`;

function heatMap(tags) {
  const seasonOf = (month) => (SEASON === "quarter" ? quarterName(month) : monthName(month, "short"));
  const names = [...new Set(Array.from({ length: 12 }, (_, at) => seasonOf(at + 1)))];
  const years = [...new Set(periodStarts.map((date) => date.slice(0, 4)))];
  const values = years.map(() => names.map(() => []));
  seriesOf(tags).forEach((value, slot) => {
    const [year, month] = periodStarts[slot].split("-");
    if (value !== null) values[years.indexOf(year)][names.indexOf(seasonOf(month))].push(value);
  });
  const z = values.map((row) => row.map((cell) => (cell.length ? sum(cell) / cell.length : null)));
  const format = tags.length === 1 ? ".2~p" : ".2~r";
  const initials = innerWidth < 560 && SEASON === "month" && { tickvals: names, ticktext: names.map((name) => name[0]) };
  const cells = {
    type: "heatmap",
    x: names,
    y: years,
    z,
    zmin: 0,
    zmax: Math.max(...z.flat()) || 1,
    xgap: 3,
    ygap: 3,
    colorscale: [[0, "#f3f0fa"], [1, colour("seasonal")]],
    colorbar: { thickness: 8, outlinewidth: 0, tickformat: format, nticks: 4 },
    hoverongaps: false,
    hovertemplate: `%{x} %{y}: %{z:${format}}<extra></extra>`,
  };
  const map = chart(`Each ${SEASON} of each year`, [cells], {
    height: 60 + 28 * years.length,
    xaxis: { ticks: "", tickangle: 0, ...initials },
    yaxis: { ticks: "", type: "category", autorange: "reversed", showgrid: false },
  });
  return html("div", {}, map, note(`Each cell is ${tags.length === 1 ? "the tag's share" : "the pair's link"}.`));
}

/** Plain SVG, as a page holds hundreds. A second series is drawn behind, in grey and to the same scale. */
function sparkline(values, behind = []) {
  const top = Math.max(...values, ...behind) || 1;
  function draw(series) {
    const runs = [[]];
    series.forEach((value, slot) => (value === null ? runs.push([]) : runs.at(-1).push([slot, (1 - value / top).toFixed(3)])));
    return runs.filter((run) => run.length).map((run) => [
      svg("polygon", { points: [run[0][0], 1, run, run.at(-1)[0], 1] }),
      // The first point is there twice, so that a run of one shows as a dot.
      svg("polyline", { points: [run[0], run] }),
    ]);
  }
  return svg(
    "svg",
    { class: "sparkline", viewBox: `0 0 ${values.length - 1 || 1} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("g", { class: "behind" }, draw(behind)),
    draw(values),
  );
}
